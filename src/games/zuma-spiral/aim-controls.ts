import { clamp, glide, lerp, type Point } from '../../core/math.js';
import { DEGREE, RADIANS_PER_ANGLE, TURN, wrapAngle } from '../../core/trig.js';
import type { Arrow } from '../../shell/game.js';
import type { State } from './state.js';

/** A tap on an arrow turns by a nudge. Held, it starts slowly enough to pick out one ball. */
const NUDGE = 2 * DEGREE;
const SLOWEST = 30 * DEGREE;
const FASTEST = 270 * DEGREE;
const WIND_UP_SECONDS = 0.45;

/** Where the frog faces. The rules learn of it only with a shot. */
export class Aim {
  /** In hundredths of a degree, clockwise from the right. */
  angle = (TURN * 3) / 4;
  /** Where a finger is held on the field. */
  finger?: Point;
  /** How long it has been there. */
  fingerSeconds = 0;
  /** What the pointer last pointed at, which the frog keeps facing when a new track moves it. */
  #target?: Point;
  #held: Arrow[] = [];
  #heldSeconds = 0;
  /** The angle at the last update. */
  #updated = 0;

  constructor(private readonly state: State) {}

  /** Whether an update would change nothing that is seen. */
  get isSteady(): boolean {
    return this.angle === this.#updated && !this.finger && !this.#held.length;
  }

  pointAt(target: Point): void {
    const { frog } = this.state.track;
    this.#target = target;
    this.angle = wrapAngle(Math.atan2(target.y - frog.y, target.x - frog.x) / RADIANS_PER_ANGLE);
  }

  glideTo(angle: number, ticks: number): void {
    this.angle = wrapAngle(this.angle + glide(0, this.#turnTo(angle), ticks));
  }

  hold(arrow: Arrow): void {
    this.#target = undefined;
    this.#held.push(arrow);
    this.#heldSeconds = 0;
    this.#turn(arrow, NUDGE);
  }

  release(arrow: Arrow): void {
    this.#held = this.#held.filter((held) => held !== arrow);
    this.#heldSeconds = 0;
  }

  update(seconds: number): void {
    const arrow = this.#held.at(-1);
    this.fingerSeconds = this.finger ? this.fingerSeconds + seconds : 0;
    if (this.#target) this.pointAt(this.#target);
    this.#updated = this.angle;
    if (!arrow) return;
    this.#heldSeconds += seconds;
    const windUp = Math.min(1, this.#heldSeconds / WIND_UP_SECONDS);
    this.#turn(arrow, lerp(SLOWEST, FASTEST, windUp * windUp) * seconds);
  }

  /** The shorter way round. */
  #turnTo(angle: number): number {
    return wrapAngle(angle - this.angle + TURN / 2) - TURN / 2;
  }

  /** Left and right turn all the way round. Up and down turn until the frog faces that way. */
  #turn(arrow: Arrow, most: number): void {
    let turn = arrow === 'left' ? -most : most;
    if (arrow === 'up' || arrow === 'down') {
      const goal = (arrow === 'up' ? -TURN : TURN) / 4;
      turn = clamp(this.#turnTo(goal), -most, most);
    }
    this.angle = wrapAngle(this.angle + turn);
  }
}
