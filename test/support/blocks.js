import { click, clickField, mount, part, until } from './element.js';

/** Color Blocks stands in for every game where the shell is under test. One click wins this board. */
export const mountOneMove = (attributes) =>
  mount('color-blocks', { mode: 'classic', board: 'RRR/RRR', ...attributes });

export const ONE_MOVE_SCORE = 1016;

export async function finish(game) {
  if (game.status === 'over') await click(part(game, 'play'));
  game.scrollIntoView({ block: 'nearest' });
  await clickField(game, 0.5, 0.75);
  await until(() => game.status === 'over');
  await game.updateComplete;
}

export const find = (game, selector) => game.shadowRoot.querySelector(selector);
export const findAll = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
