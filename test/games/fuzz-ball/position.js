import { cellAt } from '../../../src/core/cells.ts';
import { advance } from '../../../src/core/rules.ts';
import { game } from '../../../src/games/fuzz-ball/game.ts';
import { fill, WALL } from '../../../src/games/fuzz-ball/grid.ts';
import { deal } from '../../support/rules.js';

export const { rules } = game;

/**
 * A game with its balls at `[x, y, vx, vy]`, on an 8x8 board unless the attributes say otherwise.
 * `walls` is rows of `#` and `.`. Balls with no velocity stay where they are put.
 */
export function position(balls, { walls = '', ...attributes } = {}) {
  const state = deal(game, { size: '8x8', ...attributes });
  walls.split('/').forEach((row, y) => {
    [...row].forEach((cell, x) => cell === '#' && fill(state.grid, cellAt(state.grid, x, y), WALL));
  });
  state.balls = balls.map(([x, y, vx = 0, vy = 0]) => ({ x, y, vx, vy, color: 1, last: { x, y } }));
  if (balls.every((ball) => ball.length === 2)) state.ballSpeed = 0;
  return state;
}

export function build(state, x, y, direction = 'vertical') {
  if (direction !== state.direction) rules.apply(state, { type: 'turn' });
  rules.apply(state, { type: 'build', cell: cellAt(state.grid, x, y) });
}

export function runUntil(state, isDone) {
  for (let ticks = 0; !isDone(); ticks++) {
    if (ticks > 6000) throw new Error(`never came true: ${isDone}`);
    advance(rules, state);
  }
}

/** Builds a line, and lets it grow until nothing is left of it but walls. */
export function draw(state, ...line) {
  build(state, ...line);
  runUntil(state, () => !state.line.length);
}

export const rowsOf = (state) => rules.snapshot(state).board.split('/');
export const columnOf = (state, x) =>
  rowsOf(state)
    .map((row) => row[x])
    .join('');
