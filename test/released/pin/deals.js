// Many more opening boards than the golden games have, since dealing takes rare turns.
import { boardOf } from '../golden.js';
import { fromRelease, pin } from './checkout.js';

const { deal } = await fromRelease('test/support/rules.js');
const { game } = await fromRelease('src/games/color-blocks/game.ts');

const SEEDS = 20;
const SETUPS = [
  ...['100x100', '100x2', '2x100', '2x2', '3x3', '12x9', '37x23'].map((size) => [size, '2']),
  ...['3', '5', '9'].map((colors) => ['25x15', colors]),
];

pin(
  'deals',
  SETUPS.map(([size, colors]) => {
    const attributes = { mode: 'classic', size, colors };
    const boardFor = (_, seed) => boardOf(game.rules, deal(game, attributes, String(seed)));
    return { tag: 'color-blocks', attributes, boards: Array.from({ length: SEEDS }, boardFor) };
  }),
);
