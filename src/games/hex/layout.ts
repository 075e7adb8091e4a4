import type { Point, Size } from '../../core/math.js';
import { pivotOf } from './flight.js';
import type { HexState } from './state.js';

/** The launcher, the next piece and the counter need this much, however narrow the board. */
const LEAST_WIDTH = 7.6;
const COMPACT_WIDTH = 5.5;
const BELOW_PIVOT = 1.3;

export interface Layout {
  field: Size;
  /** Where each player's grid begins, and how large it is drawn if not in full. */
  origins: (Point & { scale?: number })[];
}

/** Sets the wells side by side, with room for their walls and a roof. */
export function layOut(state: HexState, wall: number, roof: number): Layout {
  const width = Math.max(state.isCompact ? COMPACT_WIDTH : LEAST_WIDTH, state.columns + 2 * wall);
  return {
    field: { width: width * state.wells.length, height: roof + pivotOf(state).y + BELOW_PIVOT },
    origins: state.wells.map((_, index) => ({
      x: index * width + (width - state.columns) / 2,
      y: roof,
    })),
  };
}

/** Where the next piece waits. */
export function seatOf(state: HexState): Point {
  const { x, y } = pivotOf(state);
  return { x: x - (state.isCompact ? 1.95 : 2.6), y: y + 0.3 };
}
