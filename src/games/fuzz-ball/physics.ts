import { magnitude, type Point } from '../../core/math.js';
import { isSolid, type Grid } from './grid.js';
import { countNearPairs } from './pairs.js';

/** Under half a cell: a ball fits any corridor, and can touch only one side of its cell per axis. */
export const RADIUS = 0.45;
/** Less than the radius, so no move takes a ball's centre into a wall or past another ball. */
const LONGEST_MOVE = 0.3;

/** In cells, and cells a second. Every ball has the same mass. */
export interface Body extends Point {
  vx: number;
  vy: number;
}

/**
 * For a body that has come within `distance` of the origin: how many seconds ago it was exactly
 * that far. Rebounds use that moment, so their angles do not depend on where a step happened to end.
 */
function sinceContact(x: number, y: number, vx: number, vy: number, distance: number): number {
  const along = x * vx + y * vy;
  const speedSquared = vx * vx + vy * vy;
  const depth = Math.max(0, distance * distance - x * x - y * y);
  return (along + Math.sqrt(along * along + speedSquared * depth)) / speedSquared;
}

/** Two touching balls that are closing in swap their velocities along the line of their centres. */
function collide(a: Body, b: Body): boolean {
  const x = b.x - a.x;
  const y = b.y - a.y;
  const vx = b.vx - a.vx;
  const vy = b.vy - a.vy;
  if (x * vx + y * vy >= 0) return false;
  const ago = sinceContact(x, y, vx, vy, 2 * RADIUS);
  const normalX = x - vx * ago;
  const normalY = y - vy * ago;
  const transfer = (vx * normalX + vy * normalY) / (normalX * normalX + normalY * normalY);
  a.vx += transfer * normalX;
  a.vy += transfer * normalY;
  b.vx -= transfer * normalX;
  b.vy -= transfer * normalY;
  return true;
}

function bounceOffCorner(ball: Body, cornerX: number, cornerY: number): void {
  const x = ball.x - cornerX;
  const y = ball.y - cornerY;
  const distance = magnitude(x, y);
  if (distance >= RADIUS) return;
  if (x * ball.vx + y * ball.vy < 0) {
    const ago = sinceContact(x, y, ball.vx, ball.vy, RADIUS);
    const normalX = (x - ball.vx * ago) / RADIUS;
    const normalY = (y - ball.vy * ago) / RADIUS;
    const inward = ball.vx * normalX + ball.vy * normalY;
    ball.vx -= 2 * inward * normalX;
    ball.vy -= 2 * inward * normalY;
  }
  ball.x = cornerX + (x / distance) * RADIUS;
  ball.y = cornerY + (y / distance) * RADIUS;
}

/** Puts a ball whose centre is in an open cell clear of every wall, and reflects it off them. */
export function bounceOffWalls(ball: Body, grid: Grid): void {
  const { x, y } = ball;
  const sideX = x % 1 < 0.5 ? -1 : 1;
  const sideY = y % 1 < 0.5 ? -1 : 1;
  const edgeX = Math.round(x);
  const edgeY = Math.round(y);
  const isWallBeside = isSolid(grid, x + sideX, y);
  const isWallAboveOrBelow = isSolid(grid, x, y + sideY);
  if (isWallBeside && Math.abs(x - edgeX) < RADIUS) {
    ball.x = edgeX - sideX * RADIUS;
    ball.vx = -sideX * Math.abs(ball.vx);
  }
  if (isWallAboveOrBelow && Math.abs(y - edgeY) < RADIUS) {
    ball.y = edgeY - sideY * RADIUS;
    ball.vy = -sideY * Math.abs(ball.vy);
  }
  // Where a wall runs on, the joint between two of its cells is no corner.
  if (!isWallBeside && !isWallAboveOrBelow && isSolid(grid, x + sideX, y + sideY)) {
    bounceOffCorner(ball, edgeX, edgeY);
  }
}

function shift(ball: Body, grid: Grid, x: number, y: number): void {
  ball.x += x;
  ball.y += y;
  bounceOffWalls(ball, grid);
}

/** Collides two balls if they touch, and parts them. Returns whether they rebounded. */
function meet(a: Body, b: Body, grid: Grid): boolean {
  const x = b.x - a.x;
  const y = b.y - a.y;
  const distance = magnitude(x, y);
  // Balls on the very same spot have no line between them yet. The next step gives them one.
  if (distance >= 2 * RADIUS || !distance) return false;
  const rebounded = collide(a, b);
  const push = Math.min(RADIUS - distance / 2, LONGEST_MOVE) / distance;
  shift(a, grid, -x * push, -y * push);
  shift(b, grid, x * push, y * push);
  return rebounded;
}

/** The most seconds that `moveBalls` may be given now. */
export function longestStep(balls: readonly Body[]): number {
  let fastest = 0;
  for (const { vx, vy } of balls) fastest = Math.max(fastest, magnitude(vx, vy));
  return LONGEST_MOVE / fastest;
}

/** Returns how many pairs of balls collided. */
export function moveBalls(balls: readonly Body[], grid: Grid, seconds: number): number {
  for (const ball of balls) shift(ball, grid, ball.vx * seconds, ball.vy * seconds);
  return countNearPairs(balls, grid, meet);
}
