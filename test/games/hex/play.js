import { range } from '../../../src/core/math.ts';
import { advance } from '../../../src/core/rules.ts';
import { trace } from '../../../src/games/hex/flight.ts';
import { groupAt, occupied } from '../../../src/games/hex/grid.ts';
import { deal } from '../../support/rules.js';

/** Fires, lets the shot land, and returns what happened. `degrees` is 90 for straight up. */
export function shoot({ rules }, state, degrees = 90, player = 1) {
  rules.apply(state, { type: 'aim', player, angle: Math.round(degrees * 100) });
  rules.apply(state, { type: 'fire', player });
  while (state.wells[player - 1].shot && !state.outcome) advance(rules, state);
  return state.happenings.splice(0);
}

/** Shoots into a cell, counted from 0, by the first angle that reaches it. */
export function shootAt(game, state, row, column, player = 1) {
  const { grid } = state.wells[player - 1];
  const cell = row * grid.columns + column;
  const degrees = range(30, 150).find((angle) => trace(grid, angle * 100).cell === cell);
  if (!degrees) throw new Error(`no shot reaches row ${row}, column ${column}`);
  return shoot(game, state, degrees, player);
}

export function wait({ rules }, state, ticks) {
  for (let tick = 0; tick < ticks; tick++) advance(rules, state);
  return state.happenings.splice(0);
}

/** A snapshot's board without the empty rows under it. */
export const trimmed = ({ board }) => board.replace(/(^|\/)[./]*$/, '');

export const ofType = (happenings, type) => happenings.filter((each) => each.type === type);

export const scoresIn = (happenings) =>
  ofType(happenings, 'score').map(({ reason, delta }) => `${reason} ${delta}`);

export const colorsOn = ({ board }) => new Set(board.match(/\d/g)?.map(Number));

/** The size of the group that a piece is in, on average over many openings. */
export function usualClump(game, attributes) {
  const sizes = range(1, 40).flatMap((seed) => {
    const { grid } = deal(game, attributes, `${seed}`).wells[0];
    return occupied(grid).map((cell) => groupAt(grid, cell).length);
  });
  return sizes.reduce((sum, size) => sum + size) / sizes.length;
}
