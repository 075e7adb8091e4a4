import { easeInOut } from '../../paint/easing.js';
import type { Context } from '../../paint/brush.js';
import type { Look } from '../../paint/look.js';
import type { Surroundings } from '../../paint/scenery.js';
import type { Surface } from '../../paint/surface.js';
import type { Frame, HappeningOf, View } from '../../shell/game.js';
import { Aim } from './aim-controls.js';
import { drawGuide } from './aim-view.js';
import { ChainView, rollsSlowly } from './chain-view.js';
import { drawCoin, drawPowers, drawShots } from './extras-view.js';
import { FrogView } from './frog-view.js';
import { REST_TICKS } from './levels.js';
import { BOMB_RADIUS } from './matches.js';
import { paintFloor, stoneOf } from './stone-art.js';
import type { SpiralStage } from './stage.js';
import type { State } from './state.js';
import { paintTemple } from './track-art.js';
import { locate, type Track } from './track.js';

const CURTAIN_TICKS = 18;
/** The palette position that sparks borrow. */
const GOLD = 3;

export class SpiralView implements View<State> {
  readonly aim: Aim;
  readonly #frog: FrogView;
  #track?: Track;
  /** The tick at which the latest level's track took the place of another. */
  #enteredAt = -Infinity;

  constructor(
    private readonly stage: SpiralStage,
    private readonly chains = [new ChainView(stage)],
  ) {
    this.aim = new Aim(stage.state);
    this.#frog = new FrogView(stage.marble);
  }

  react(happening: HappeningOf<State>): void {
    const { stage } = this;
    const { effects, state } = stage;
    switch (happening.type) {
      case 'fire':
      case 'swap':
        return this.#frog.act(happening.type);
      case 'reload':
        return this.#frog.act('fire');
      case 'pop': {
        const { origin, points, combo } = happening;
        this.chains[0]!.pop(happening);
        const text = stage.text(combo > 1 ? 'combo' : 'plus', { count: combo, points });
        if (combo > 1) stage.shake(Math.min(6, combo + 1));
        return effects.float(origin.x, origin.y, text, Math.min(1.4, 0.9 + points / 300));
      }
      case 'bonus': {
        const { kind, origin, points } = happening;
        if (kind === 'coin') effects.burst(origin.x, origin.y, GOLD, { count: 14, size: 1.6 });
        return effects.float(origin.x, origin.y, stage.text(`bonus-${kind}`, { points }), 0.85);
      }
      case 'power': {
        const { power, origin } = happening;
        effects.ring(origin.x, origin.y, GOLD, BOMB_RADIUS + 0.4);
        if (power === 'bomb') stage.shake(7);
        return effects.float(origin.x, origin.y, stage.text(`power-${power}`), 1.1);
      }
      case 'coin-shown':
        return state.coin ? effects.ring(state.coin.x, state.coin.y, GOLD, 1.8) : undefined;
      case 'pour':
        return stage.shake(6);
      case 'clear':
        return this.#lightTrack(happening.from);
      case 'level-up':
        if (state.track !== this.#track) this.#enteredAt = state.tick;
    }
  }

  paintScenery(ctx: Context, look: Look, { area }: Surroundings): void {
    const { level, track } = this.stage.state;
    paintFloor(ctx, look, stoneOf(look, level), track, area);
  }

  isSlow(): boolean {
    const { shots, balls } = this.stage.state;
    return !shots.length && this.aim.isSteady && balls.every(rollsSlowly);
  }

  draw(surface: Surface, frame: Frame): boolean {
    const { state, status } = this.stage;
    const { track } = state;
    if (track !== this.#track) {
      this.#track = track;
      surface.invalidate(this.#drawTemple);
    }
    this.aim.update(frame.seconds);
    const ticks = state.tick + frame.blend;

    surface.layer(this.#drawTemple);
    this.#frog.update(frame.slowSeconds);
    this.#frog.draw(surface, this.stage, this.aim.angle);
    const moving = this.chains.filter((chain) => chain.draw(surface, frame));
    drawCoin(surface, state, ticks);
    drawShots(surface, this.stage, frame.blend);
    drawPowers(surface, state);
    if (state.phase === 'rolling' && status !== 'over') drawGuide(surface, this.stage, this.aim);
    this.#drawCurtain(surface);
    return moving.length > 0 || this.#frog.isReloading;
  }

  protected paintStill(ctx: Context, look: Look): void {
    const { track, level } = this.stage.state;
    paintTemple(ctx, look, track, level);
  }

  readonly #drawTemple = (surface: Surface): void =>
    surface.paint((ctx, look) => this.paintStill(ctx, look));

  /** Sparks run down the track that was left, which is what the bonus pays for. */
  #lightTrack(from: number): void {
    const { effects, state } = this.stage;
    const left = state.track.length - from;
    for (let along = 0; along < left; along += Math.max(1.5, left / 36)) {
      const { x, y } = locate(state.track, from + along);
      effects.ring(x, y, GOLD, 0.9, (along / left) * 0.8);
      effects.burst(x, y, GOLD, { count: 2, delay: (along / left) * 0.8 });
    }
  }

  /** One track gives way to the next behind a fade. */
  #drawCurtain(surface: Surface): void {
    const { phase, phaseTicks, tick, outcome } = this.stage.state;
    const ticksAway = phase === 'resting' ? REST_TICKS - phaseTicks : tick - this.#enteredAt;
    if (ticksAway >= CURTAIN_TICKS || outcome) return;
    surface.fill(surface.look.sky[1], easeInOut(1 - ticksAway / CURTAIN_TICKS));
  }
}
