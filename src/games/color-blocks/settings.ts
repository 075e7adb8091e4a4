import { notation, readNotation, rowName, writeLevels, type Rows } from '../../settings/board.js';
import { commonSettings } from '../../settings/common.js';
import { choice } from '../../settings/kinds.js';
import { packOf } from '../../settings/levels.js';
import { limit } from '../../settings/numbers.js';
import type { Complain, Config, Settings } from '../../settings/setting.js';
import { sizeSettings } from '../../settings/size.js';
import { gridOf, hasGroup, settle } from './grid.js';

const MIN_SIDE = 2;
const MAX_SIDE = 100;
const MAX_BOARDS = 100;

const declared = {
  ...commonSettings(),
  ...sizeSettings(12, 9, MIN_SIDE, MAX_SIDE),
  /** `endless` refills the board, for a point a block. `classic` is SameGame: clear the board. */
  mode: choice(['endless', 'classic'], { samegame: 'classic', puzzle: 'classic' }),
  /** How many moves the player has. */
  moves: limit({ fallback: Infinity, min: 1, max: 9999 }),
  /** Your own puzzle, in board notation. It sets the size. */
  board: notation('rows of colours, such as "RRB/GGB"'),
};

export type Declared = typeof declared;
export type BlocksConfig = Config<Declared>;

function checkShape(levels: Rows[], complain: Complain): void {
  levels.forEach((rows, level) => {
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    if (Math.max(width, rows.length) > MAX_SIDE) complain(`is cut to ${MAX_SIDE} a side`);
    rows.forEach(({ length }, row) => {
      if (length < width)
        complain(`has ${length} cells in ${rowName(levels, level, row)}, not ${width}`);
    });
  });
}

function readBoard(config: BlocksConfig, complain: Complain): void {
  const typed = readNotation(config, { text: config.board, complain })[0]!;
  checkShape(typed, complain);
  const cut = typed.map((rows) => rows.slice(0, MAX_SIDE).map((row) => row.slice(0, MAX_SIDE)));
  const { levels } = packOf(cut, MAX_BOARDS, complain);
  if (config.mode === 'endless' && levels.splice(1).length)
    complain('has more boards than the 1 that endless mode plays');
  if (levels.flat(2).filter(Boolean).length < 2) {
    complain('has too few blocks, so a board is generated');
    config.board = null;
    return;
  }
  config.board = writeLevels(levels);
  config.columns = Math.max(MIN_SIDE, ...levels.flat().map((row) => row.length));
  config.rows = Math.max(MIN_SIDE, ...levels.map((rows) => rows.length));
  for (const rows of levels) {
    const grid = gridOf(rows, config);
    settle(grid, config.mode === 'classic');
    if (!hasGroup(grid)) complain('has no move, since no two blocks of a colour touch');
  }
}

export const settings: Settings<Declared> = {
  declared,
  refine(config, { warn }) {
    if (config.board !== null) readBoard(config, (problem) => warn('board', problem));
  },
};
