import { distance, lerp, type Point } from '../../core/math.js';
import { overshoot } from '../../paint/easing.js';
import { around } from '../../paint/patches.js';
import type { Surface } from '../../paint/surface.js';
import type { Frame } from '../../shell/game.js';
import { entryShare, GROWTH } from './chain.js';
import { AURA, BADGE, drawRolling, marbleOf } from './marble-art.js';
import { danger } from './pacing.js';
import { SkullView } from './skull-view.js';
import type { SpiralStage } from './stage.js';
import { POWERS, type Ball, type Popped, type State } from './state.js';
import { mouthsOf, standAt, type Mouth } from './track-art.js';
import { isExposed, locate, type Place, type Track } from './track.js';

const POP_SECONDS = 0.2;
const RIPPLE_SECONDS = 0.03;
/** In marbles a tick. It takes in a chain that a shot is pushing apart. */
const SLOW = 0.17;

export const rollsSlowly = ({ was, at }: Ball): boolean => Math.abs(at - was) < SLOW;

interface Popping extends Point {
  color: number;
  id: number;
  age: number;
}

function mouthNear(mouths: Mouth[], at: number): Mouth | undefined {
  for (const mouth of mouths) if (Math.abs(mouth.at - at) < 0.5) return mouth;
  return undefined;
}

/** The marbles on a track, those that are bursting, and the skull that they roll into. */
export class ChainView {
  readonly #skull = new SkullView();
  #track?: Track;
  #mouths: Mouth[] = [];
  #popping: Popping[] = [];
  /** The tick at which decoration last moved. */
  #movedAt = 0;
  readonly #place: Place = { x: 0, y: 0, headingX: 0, headingY: 0 };

  /** `chain` is one of several, where the state has more than one. */
  constructor(
    private readonly stage: SpiralStage,
    private readonly chain: Pick<State, 'track' | 'balls'> = stage.state,
  ) {}

  pop({ balls, origin }: Popped): void {
    const { effects } = this.stage;
    for (const ball of balls) {
      if (!isExposed(this.chain.track, ball.at)) continue;
      const { x, y, color, id, code = color } = ball;
      const delay = Math.min(4, distance(ball, origin)) * RIPPLE_SECONDS;
      this.#popping.push({ x, y, color: code, id, age: -delay });
      effects.burst(x, y, color, {
        count: balls.length > 6 ? 3 : 5,
        size: 1.3,
        delay: delay + 0.05,
      });
    }
    effects.ring(origin.x, origin.y, balls[0]!.color, 1.6);
  }

  /** Returns whether a marble is still bursting, or the jaw moving. */
  draw(surface: Surface, frame: Frame): boolean {
    const { state } = this.stage;
    const { track } = this.chain;
    if (track !== this.#track) this.#mouths = mouthsOf((this.#track = track));
    if (frame.slowSeconds) this.#movedAt = state.tick;
    const gape = state.phase === 'pouring' && !state.outcome ? 1 : danger(this.chain);
    const isGaping = this.#skull.update(gape, frame.slowSeconds);
    this.#skull.drawJaw(surface, track);
    this.#drawChain(surface, frame.blend);
    const isPopping = this.#drawPopping(surface, frame.slowSeconds);
    this.#skull.drawCranium(surface, track, this.#movedAt);
    return isPopping || isGaping;
  }

  #drawChain(surface: Surface, blend: number): void {
    const { balls, track } = this.chain;
    const mouths = this.#mouths;
    // A slow chain moves by whole pixels, and with the decoration, so other frames repaint none of it.
    const steps = Math.round(surface.unit);
    const slowBlend = this.stage.state.tick === this.#movedAt ? 1 : 0;
    const shownAt = (ball: Ball): number =>
      Math.round(lerp(ball.was, ball.at, rollsSlowly(ball) ? slowBlend : blend) * steps) / steps;
    for (const ball of balls) {
      const at = shownAt(ball);
      if (at < 0) break;
      const mouth = mouthNear(mouths, at);
      if (mouth && !ball.entry) this.#drawInMouth(surface, ball, at, mouth);
      else if (ball.entry || isExposed(track, Math.min(at, track.length - 0.01))) {
        this.#drawBall(surface, ball, at, blend);
      }
    }
    for (const ball of balls) {
      const { power } = ball;
      if (!power) continue;
      const at = shownAt(ball);
      if (!isExposed(track, at)) continue;
      const { x, y } = locate(track, at, this.#place);
      // They reach over the lintels, so they fade out on the way there.
      const alpha = Math.min(...mouths.map((mouth) => Math.abs(mouth.at - at) * 1.5), 1);
      surface.sprite(AURA, 0, x, y, { alpha });
      surface.sprite(BADGE, POWERS.indexOf(power), x + 0.38, y - 0.44, { alpha });
    }
  }

  #drawBall(surface: Surface, ball: Ball, at: number, blend: number): void {
    const place = locate(this.chain.track, at, this.#place);
    if (ball.entry) {
      const share = entryShare(Math.max(0, ball.width - GROWTH * (1 - blend)));
      place.x += ball.entry.x * share;
      place.y += ball.entry.y * share;
    }
    const { cards } = this.stage;
    const { code } = ball;
    if (!cards && !code) return drawRolling(surface, ball.color, place, at - ball.upAt);
    // A shot turns over as it settles, so one that has missed shows its answer.
    surface.sprite(
      ...marbleOf(surface, this.stage, code ?? ball.color, ball.entry ? undefined : ball.id),
      place.x,
      place.y,
    );
  }

  /** The lintel is part of the backdrop, so the marble is cut off where it passes under. */
  #drawInMouth(surface: Surface, ball: Ball, at: number, mouth: Mouth): void {
    const { track } = this.chain;
    surface.paint(
      (ctx) => {
        standAt(ctx, track, mouth.at, mouth.side);
        ctx.beginPath();
        ctx.rect(0.03, -1, 2, 2);
        ctx.clip();
        ctx.resetTransform();
        this.#drawBall(surface, ball, at, 1);
      },
      around(0.6, locate(track, at)),
      [ball.id, ball.code ?? ball.color, at * 1e3],
    );
  }

  #drawPopping(surface: Surface, seconds: number): boolean {
    if (!this.#popping.length) return false;
    this.#popping = this.#popping.filter((marble) => (marble.age += seconds) < POP_SECONDS);
    for (const { x, y, color, id, age } of this.#popping) {
      const left = 1 - Math.max(0, age / POP_SECONDS);
      const pose = surface.look.calm ? { alpha: left } : { scale: overshoot(left) ** 2 };
      surface.sprite(...marbleOf(surface, this.stage, color, id), x, y, pose);
    }
    return true;
  }
}
