import type { Point } from '../../core/math.js';
import { easeInOut, easeOut, overshoot, wobble } from '../../paint/easing.js';
import type { Pose } from '../../paint/surface.js';
import type { Frame } from '../../shell/game.js';
import { ROW_HEIGHT, type Piece } from './grid.js';

const GRAVITY = 46;
const SHIFT_SECONDS = 0.3;
const RATTLE_SECONDS = 0.6;

/** How far a piece is from its place, and how it is bent. */
export interface Displacement extends Point {
  pose?: Pose;
}

/** `at` takes progress from 0 to 1. Under reduced motion it is not asked. */
export interface Move {
  seconds: number;
  at(progress: number): Displacement;
  /** What it does in place of that. */
  fades?: 'in' | 'out';
  /** Follows on from another move, and so is unseen until it begins. */
  waits?: boolean;
  /** Stays as it ends, and is asked even under reduced motion, so it must not move. */
  holds?: boolean;
  /** Needs every frame, and not only those in which decoration moves. */
  isFast?: boolean;
}

interface Playing extends Move {
  began: number;
}

const IN_PLACE: Displacement = { x: 0, y: 0 };
const UNSEEN: Displacement = { x: 0, y: 0, pose: { alpha: 0 } };

export const SQUASH: Move = {
  seconds: 0.3,
  at: (progress) => ({ x: 0, y: 0, pose: { squash: wobble(progress, 3) * 0.24 } }),
};

export const GROW: Move = {
  seconds: 0.3,
  fades: 'in',
  at: (progress) => ({ x: 0, y: 0, pose: { scale: progress && overshoot(progress) } }),
};

export const POP: Move = {
  seconds: 0.16,
  fades: 'out',
  at: (progress) => ({
    x: 0,
    y: 0,
    pose: progress ? { scale: 1 + 0.4 * easeOut(progress), alpha: 2 - 2 * progress } : undefined,
  }),
};

export const WILT: Move = {
  seconds: 0.3,
  holds: true,
  at: (progress) => ({ x: 0, y: 0, pose: { alpha: 1 - 0.68 * easeInOut(progress) } }),
};

export const STAY: Move = { seconds: 0.1, holds: true, waits: true, at: () => IN_PLACE };

export function nudge(x: number, y: number): Move {
  const at = (progress: number): Point => {
    const push = wobble(progress, 2) * 0.16;
    return { x: x * push, y: y * push };
  };
  return { seconds: 0.3, at };
}

/** Glides to its place from an offset, over an arc as high as `hop`. */
export function glide(x: number, y: number, seconds: number, hop = 0): Move {
  const at = (progress: number): Point => {
    const left = 1 - easeOut(progress);
    return { x: x * left, y: y * left - 4 * hop * left * (1 - left) };
  };
  return { seconds, fades: 'in', at };
}

/** Hops, then falls by `height` while it drifts sideways. */
export function fall(drift: number, height: number): Move {
  const hop = 2 + Math.random() * 3;
  const seconds = (hop + Math.sqrt(hop * hop + 2 * GRAVITY * height)) / GRAVITY;
  const at = (progress: number): Point => {
    const time = progress * seconds;
    return { x: drift * progress, y: ((GRAVITY * time) / 2 - hop) * time };
  };
  return { seconds, fades: 'out', isFast: true, at };
}

/** Everything that is moving in one well, apart from the shot. */
export class Motion {
  /** Pieces on the board. They all come to rest together, so the board is repainted only once. */
  readonly cells = new Map<number, Playing>();
  /** The loaded piece and the next. */
  readonly rounds: (Playing | undefined)[] = [];
  /** Pieces that have left the board. */
  leaving: (Piece & Playing)[] = [];
  #latest = 0;
  /** The moment that is shown. */
  #now = 0;
  #restsAt = 0;
  #calm = false;
  #shift = { pieces: 0, ceiling: 0, began: -1 };
  #rattledAt = -1;
  #firedAt = -1;

  /** Whether the ceiling, and all that hangs from it, is on the move. */
  get isShifting(): boolean {
    return this.#now < this.#shift.began + SHIFT_SECONDS;
  }

  get isResting(): boolean {
    return this.#now >= this.#restsAt;
  }

  /** How far the rattling ceiling is to one side. */
  get tremor(): number {
    return this.#calm ? 0 : wobble((this.#now - this.#rattledAt) / RATTLE_SECONDS, 11) * 0.1;
  }

  /** From 1 just after a shot, back to 0. */
  get recoil(): number {
    return this.#calm ? 0 : 1 - easeOut((this.#now - this.#firedAt) / 0.3);
  }

  start(move: Move, delay = 0): Playing {
    const began = this.#now + delay;
    this.#runUntil(began + move.seconds);
    return { ...move, began };
  }

  fire(): void {
    this.#firedAt = this.#now;
    this.#runUntil(this.#now + 0.3);
    // A player who does not wait for a new board must still see what the shot hits.
    for (const move of this.cells.values()) move.began = Math.min(move.began, this.#now);
  }

  rattle(): void {
    this.#rattledAt = this.#now;
    this.#runUntil(this.#now + RATTLE_SECONDS);
  }

  /** The pieces and the ceiling have moved down by so many rows, and now catch up. */
  shift(pieces: number, ceiling: number): void {
    this.cells.clear();
    this.#shift = {
      pieces: this.offsetOf('pieces') - pieces * ROW_HEIGHT,
      ceiling: this.offsetOf('ceiling') - ceiling * ROW_HEIGHT,
      began: this.#now + 0.1,
    };
    this.#runUntil(this.#shift.began + SHIFT_SECONDS);
  }

  /** How far below its place a shifting part still is. */
  offsetOf(part: 'pieces' | 'ceiling'): number {
    const progress = this.#calm ? 1 : (this.#now - this.#shift.began) / SHIFT_SECONDS;
    return this.#shift[part] * (1 - easeInOut(progress));
  }

  displacementOf(move: Playing | undefined): Displacement {
    if (!move) return IN_PLACE;
    if (move.waits && (this.#now < move.began || (this.#calm && !move.holds))) return UNSEEN;
    const progress = Math.max(0, (this.#now - move.began) / move.seconds);
    if (move.holds) return move.at(progress);
    if (progress >= 1) return IN_PLACE;
    if (!this.#calm) return move.at(progress);
    const alpha = move.fades === 'in' ? progress : move.fades === 'out' ? 1 - progress : 1;
    return { x: 0, y: 0, pose: { alpha } };
  }

  /** Returns whether something has come to rest on the board. */
  update({ seconds, slowSeconds }: Frame, calm: boolean): boolean {
    const wasShifting = this.isShifting;
    const isOver = (move: Playing): boolean =>
      !move.holds && this.#now >= move.began + move.seconds;
    this.#latest += seconds;
    if (slowSeconds || this.leaving.some(({ isFast }) => isFast)) this.#now = this.#latest;
    this.#calm = calm;
    if (this.leaving.length) this.leaving = this.leaving.filter((move) => !isOver(move));
    const haveSettled = this.cells.size > 0 && [...this.cells.values()].every(isOver);
    if (haveSettled) this.cells.clear();
    return haveSettled || wasShifting !== this.isShifting;
  }

  #runUntil(time: number): void {
    this.#restsAt = Math.max(this.#restsAt, time);
  }
}
