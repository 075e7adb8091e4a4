// What special balls do as they move, and as lines are built.
import { cellAt, centreOf } from '../../../core/cells.js';
import { distance, magnitude } from '../../../core/math.js';
import { levelStatsOf } from '../../../core/state.js';
import type { Ball } from '../balls.js';
import { isSolid, OPEN } from '../grid.js';
import { kindOf, type Kind } from './pieces.js';
import type { State } from './state.js';

const PACES = new Map<Kind | undefined, number>([
  ['fast', 2],
  ['heavy', 0.75],
]);
const FROZEN_PACE = 0.2;
/** The share of its speed by which a hunter turns towards a line in each tick. */
const STEERING = 0.06;
/** A splitter sheds a ball at each of so many lines, while the field has no more than the most. */
const LINES_A_SPLIT = 3;
const MOST_BALLS = 12;

/** Sets a ball's pace for the next tick, and steers a hunter. */
export function drive({ tick, thawAt, line: [half] }: State, ball: Ball): void {
  const kind = kindOf(ball.code);
  ball.pace = tick < thawAt ? FROZEN_PACE : (PACES.get(kind) ?? 1);
  if (kind !== 'hunter' || !half) return;
  const pull = (STEERING * magnitude(ball.vx, ball.vy)) / (distance(ball, half) || 1);
  ball.vx += (half.x - ball.x) * pull;
  ball.vy += (half.y - ball.y) * pull;
}

/** A heavy ball that has just rebounded breaks the player's cells around it. */
export function smash(state: State, { x, y }: Ball): void {
  const { grid, isGiven } = state;
  const before = grid.solid;
  for (const across of [x - 1, x, x + 1]) {
    for (const down of [y - 1, y, y + 1]) {
      const cell = cellAt(grid, across, down);
      const isInside = distance(centreOf(grid, cell), { x: across, y: down }) < 1;
      if (!isInside || isGiven[cell] !== false || !isSolid(grid, across, down)) continue;
      grid.cells[cell] = OPEN;
      grid.solid--;
    }
  }
  if (grid.solid < before) state.happenings.push({ type: 'smash', x, y });
}

export function split(state: State): void {
  const { balls } = state;
  if (levelStatsOf(state).moves % LINES_A_SPLIT) return;
  for (const { x, y, vx, vy, color } of balls.filter(({ code }) => kindOf(code) === 'split'))
    if (balls.length < MOST_BALLS) balls.push({ x, y, vx: -vx, vy: -vy, color, last: { x, y } });
}
