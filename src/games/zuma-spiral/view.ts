import type { Point } from '../../core/math.js';
import { TICKS_PER_SECOND } from '../../core/state.js';
import { FULL_CIRCLE, outline } from '../../paint/brush.js';
import { css } from '../../paint/color.js';
import { easeInOut, overshoot } from '../../paint/easing.js';
import type { Surface } from '../../paint/surface.js';
import type { Frame, HappeningOf, View } from '../../shell/game.js';
import { Aim } from './aim-controls.js';
import { drawGuide } from './aim-view.js';
import { ChainView } from './chain-view.js';
import { COIN_TICKS } from './coin.js';
import { distance } from './curve.js';
import { COIN } from './figure-art.js';
import { FrogView } from './frog-view.js';
import { FIELD } from './layouts.js';
import { BADGE, DOT, drawMarble } from './marble-art.js';
import { BOMB_RADIUS, POWER_SECONDS } from './matches.js';
import { REST_TICKS } from './rules.js';
import { MUZZLE } from './shots.js';
import { SkullView } from './skull-view.js';
import type { SpiralStage } from './stage.js';
import { POWERS, type State } from './state.js';
import { mouthsOf, paintTemple, type Mouth } from './track-art.js';
import { FROG_RADIUS, locate, type Track } from './track.js';

const CURTAIN_TICKS = 18;
const LABEL_TICKS = 40;
/** The palette position that sparks borrow. */
const GOLD = 3;

export class SpiralView implements View<State> {
  readonly aim: Aim;
  readonly #chain: ChainView;
  readonly #frog = new FrogView();
  readonly #skull = new SkullView();
  #track?: Track;
  #mouths: Mouth[] = [];
  /** The tick at which the latest level's track took the place of another. */
  #enteredAt = -Infinity;
  #labelRow = 0;
  #labelledAt = -Infinity;

  constructor(private readonly stage: SpiralStage) {
    this.aim = new Aim(stage.state);
    this.#chain = new ChainView(stage);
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
        this.#chain.pop(happening);
        const text = stage.text(combo > 1 ? 'combo' : 'plus', { count: combo, points });
        if (combo > 1) stage.shake(Math.min(6, combo + 1));
        return this.#label(origin, text, Math.min(1.4, 0.9 + points / 300));
      }
      case 'bonus': {
        const { kind, origin, points } = happening;
        if (kind === 'coin') effects.burst(origin.x, origin.y, GOLD, { count: 14, size: 1.6 });
        return this.#label(origin, stage.text(`bonus-${kind}`, { points }), 0.85);
      }
      case 'power':
        effects.ring(happening.origin.x, happening.origin.y, GOLD, BOMB_RADIUS + 0.4);
        if (happening.power === 'bomb') stage.shake(7);
        return;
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

  draw(surface: Surface, frame: Frame): boolean {
    const { state, status } = this.stage;
    const { track } = state;
    if (track !== this.#track) {
      this.#track = track;
      this.#mouths = mouthsOf(track);
      surface.invalidate(this.#drawTemple);
    }
    this.aim.update(frame.seconds);
    const ticks = state.tick + frame.blend;

    surface.layer(this.#drawTemple);
    const isGaping = this.#skull.update(state, frame.seconds);
    this.#skull.drawJaw(surface, track);
    const isPopping = this.#chain.draw(surface, this.#mouths, frame);
    this.#skull.drawCranium(surface, track, ticks);
    this.#drawCoin(surface, ticks);
    this.#drawShots(surface, frame.blend);
    this.#drawPowers(surface);
    const isReloading = this.#frog.draw(surface, state, this.aim.angle, frame.seconds);
    if (state.phase === 'rolling' && status !== 'over') drawGuide(surface, state, this.aim);
    this.#drawCurtain(surface);
    return isPopping || isReloading || isGaping;
  }

  readonly #drawTemple = (surface: Surface): void => {
    const { track, level } = this.stage.state;
    surface.paint((ctx, look) => paintTemple(ctx, look, track, level));
  };

  /** Labels in quick succession take rows of their own, toward the middle of the field. */
  #label({ x, y }: Point, text: string, emphasis: number): void {
    const { effects, state } = this.stage;
    this.#labelRow = state.tick - this.#labelledAt < LABEL_TICKS ? (this.#labelRow + 1) % 4 : 0;
    this.#labelledAt = state.tick;
    effects.float(
      x,
      Math.max(y, 2.2) + this.#labelRow * (y < FIELD / 2 ? 1.2 : -1.8),
      text,
      emphasis,
    );
  }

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

  #drawCoin(surface: Surface, ticks: number): void {
    const { coin } = this.stage.state;
    if (!coin) return;
    const age = ticks - coin.since;
    const presence = Math.min(age / 15, (COIN_TICKS - age) / 40);
    const pose = surface.look.calm
      ? { alpha: presence }
      : { scale: overshoot(presence), squash: Math.sin(age / 9) * 0.07, rotation: age / 50 };
    surface.sprite(COIN, 0, coin.x, coin.y, pose);
  }

  #drawShots(surface: Surface, blend: number): void {
    const { shots, track, outcome } = this.stage.state;
    if (outcome) return;
    for (const shot of shots) {
      const { x, y, dx, dy, color, speed } = shot;
      const flown = distance(shot, track.frog) - MUZZLE;
      const lag = Math.min(flown, speed * (1 - blend));
      for (let back = lag + 0.65; back < Math.min(flown, lag + 1.8); back += 0.22) {
        surface.sprite(DOT, color, x - dx * back, y - dy * back, {
          alpha: 1.2 - (back - lag) * 0.6,
        });
      }
      drawMarble(surface, color, x - dx * lag, y - dy * lag);
    }
  }

  /** Each power-up at work runs down as a ring around the frog. */
  #drawPowers(surface: Surface): void {
    const { powerEnds, tick, track } = this.stage.state;
    const { x, y } = track.frog;
    POWERS.forEach((power, index) => {
      if (powerEnds[power] <= tick) return;
      const left = (powerEnds[power] - tick) / (POWER_SECONDS[power] * TICKS_PER_SECOND);
      const end = (left - 0.25) * FULL_CIRCLE;
      const radius = FROG_RADIUS + 0.3;
      surface.paint((ctx, look) => {
        ctx.beginPath();
        ctx.arc(x, y, radius, -FULL_CIRCLE / 4, end);
        outline(ctx, 0.12, css(look.accent, 0.8));
      });
      surface.sprite(BADGE, index, x + Math.cos(end) * radius, y + Math.sin(end) * radius);
    });
  }

  /** One track gives way to the next behind a fade. */
  #drawCurtain(surface: Surface): void {
    const { phase, phaseTicks, tick, outcome } = this.stage.state;
    const ticksAway = phase === 'resting' ? REST_TICKS - phaseTicks : tick - this.#enteredAt;
    if (ticksAway >= CURTAIN_TICKS || outcome) return;
    surface.paint((ctx, look) => {
      ctx.fillStyle = css(look.sky[1], easeInOut(1 - ticksAway / CURTAIN_TICKS));
      ctx.fillRect(0, 0, FIELD, FIELD);
    });
  }
}
