import { cellAt, centreOf } from '../../core/cells.js';
import { clamp, magnitude, type Point } from '../../core/math.js';
import { fill, isSolid, WALL, type Grid } from './grid.js';
import { RADIUS } from './physics.js';

/**
 * Half the thickness of a growing line. It is thinner than the wall it becomes, which forgives a
 * near miss, but thick enough that a ball it does not touch has its centre outside the wall.
 */
export const BEAM_RADIUS = 0.3;

export type Direction = 'vertical' | 'horizontal';

/** One half of a line. Both begin at the centre of the same cell, and head along (dx, dy). */
export interface Half extends Point {
  dx: number;
  dy: number;
  /** How far it has grown, in cells. */
  length: number;
  /** How many open cells lie ahead of the first. */
  reach: number;
}

/** The two halves of a line about to grow from an open cell. */
export function lineFrom(grid: Grid, cell: number, direction: Direction): Half[] {
  const { x, y } = centreOf(grid, cell);
  return [-1, 1].map((sign) => {
    const [dx, dy] = direction === 'vertical' ? [0, sign] : [sign, 0];
    let reach = 0;
    while (!isSolid(grid, x + dx * (reach + 1), y + dy * (reach + 1))) reach++;
    return { x, y, dx, dy, length: 0, reach };
  });
}

export function pointOn({ x, y, dx, dy }: Half, distance: number): Point {
  return { x: x + dx * distance, y: y + dy * distance };
}

export function touches({ x, y, dx, dy, length }: Half, ball: Point): boolean {
  const nearest = clamp((ball.x - x) * dx + (ball.y - y) * dy, 0, length);
  return magnitude(x + dx * nearest - ball.x, y + dy * nearest - ball.y) < RADIUS + BEAM_RADIUS;
}

export function hasArrived({ length, reach }: Half): boolean {
  return length >= reach;
}

export function harden(grid: Grid, { x, y, dx, dy, reach }: Half): void {
  for (let i = 0; i <= reach; i++) fill(grid, cellAt(grid, x + dx * i, y + dy * i), WALL);
}
