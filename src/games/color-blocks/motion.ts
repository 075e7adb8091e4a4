import type { Point } from '../../core/math.js';
import type { Grid } from './grid.js';

/** In cells and seconds. */
const GRAVITY = 70;
const BOUNCE = 0.2;
const FASTEST_REBOUND = 5;
const SLIDE_RATE = 15;

/** A block on its way to its cell. `x` and `y` are how far from it the block still is. */
export interface Mover extends Point {
  speed: number;
  wait: number;
  /** From 0 to 1, for a block that appears in place. */
  growth: number;
}

/** The blocks that are not yet where the rules have them, by cell. */
export class Motion {
  movers = new Map<number, Mover>();

  /**
   * Follows a move, after blocks have hung for `wait` seconds.
   * A block that was already moving carries on from where it is seen.
   */
  shift(grid: Grid, origins: number[], newBlocks: 'fall' | 'grow', wait = 0): void {
    const { columns, cells } = grid;
    const before = this.movers;
    this.movers = new Map();
    // From the bottom up, so that new blocks can stack on whatever is falling below them.
    for (let cell = cells.length - 1; cell >= 0; cell--) {
      if (!cells[cell]) continue;
      const origin = origins[cell] ?? -1;
      const row = Math.floor(cell / columns);
      const mover = { x: 0, y: 0, speed: 0, wait, growth: 1, ...before.get(origin) };
      if (origin >= 0) {
        mover.x += (origin % columns) - (cell % columns);
        mover.y += Math.floor(origin / columns) - row;
      } else if (newBlocks === 'fall') {
        mover.y = Math.min(-row - 1, this.movers.get(cell + columns)?.y ?? 0);
      } else {
        mover.growth = 0;
      }
      if (mover.x || mover.y || mover.growth < 1) this.movers.set(cell, mover);
    }
  }

  /** Returns whether the last block has just come to rest. */
  update(seconds: number, rows: number, bounces: boolean): boolean {
    if (!this.movers.size) return false;
    // A tall board falls as quickly, to the eye, as the usual one.
    const gravity = GRAVITY * Math.max(1, rows / 9);
    let isMoving = false;
    for (const mover of this.movers.values()) {
      if ((mover.wait -= seconds) <= 0) move(mover, seconds, gravity, bounces);
      isMoving ||= !!(mover.x || mover.y || mover.speed || mover.growth < 1);
    }
    if (!isMoving) this.movers.clear();
    return !isMoving;
  }
}

function glide(offset: number, seconds: number): number {
  return Math.abs(offset) < 0.01 ? 0 : offset * Math.exp(-SLIDE_RATE * seconds);
}

function move(mover: Mover, seconds: number, gravity: number, bounces: boolean): void {
  mover.growth = Math.min(1, mover.growth + seconds * 5);
  mover.x = glide(mover.x, seconds);
  // Below its cell, after an undo.
  if (mover.y > 0) {
    mover.y = glide(mover.y, seconds);
    mover.speed = 0;
  } else if (mover.y || mover.speed) {
    mover.speed += gravity * seconds;
    mover.y += mover.speed * seconds;
    if (mover.y < 0) return;
    mover.y = 0;
    mover.speed = bounces && mover.speed > 8 ? -Math.min(FASTEST_REBOUND, mover.speed * BOUNCE) : 0;
  }
}
