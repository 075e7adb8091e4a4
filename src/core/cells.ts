import type { Point } from './math.js';

// Square cells of one unit, numbered row by row from the top left.

export function cellAt({ columns }: { columns: number }, x: number, y: number): number {
  return Math.floor(y) * columns + Math.floor(x);
}

export function centreOf({ columns }: { columns: number }, cell: number): Point {
  return { x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 };
}
