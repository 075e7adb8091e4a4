import { squareNeighbours } from '../../core/flood.js';
import type { Grid } from './grid.js';

/**
 * With `pairs`, which face each block shows. A block keeps its side as it moves, and a new one
 * takes another than its neighbours of the same set. `origins` are those of a move.
 */
export function sidesOf(
  { columns, rows, cells }: Grid,
  before: number[] = [],
  origins: number[] = [],
): number[] {
  const sides = cells.map((_, cell) => before[origins[cell] ?? -1] ?? -1);
  const neighbours = squareNeighbours(columns, rows);
  // From the bottom up, since that is where the blocks with sides are.
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    if (sides[cell]! >= 0) continue;
    sides[cell] = (cell % columns) + Math.floor(cell / columns);
    neighbours(cell, (other) => {
      if (cells[other] === cells[cell] && sides[other]! >= 0) sides[cell] = sides[other]! + 1;
    });
  }
  return sides;
}
