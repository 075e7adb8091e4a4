import { range } from '../../core/math.js';
import { SQUARE_CELLS } from '../../settings/auto-size.js';
import {
  colorsAmong,
  notation,
  parseLevels,
  readNotation,
  rowName,
  writeLevels,
  type Rows,
} from '../../settings/board.js';
import { fixedColorCount } from '../../settings/colors.js';
import { commonSettings, levelSettings } from '../../settings/common.js';
import { choice } from '../../settings/kinds.js';
import { packOf } from '../../settings/levels.js';
import { fit, limit } from '../../settings/numbers.js';
import { pairSettings, refinePairs } from '../../settings/pairs/index.js';
import type { Complain, Config, Refining, Settings } from '../../settings/setting.js';
import { sizeSettings } from '../../settings/size.js';
import { gridOf, hasGroup, settle } from './grid.js';
import { CLEAR_BONUS, classicPoints } from './points.js';

const MIN_SIDE = 2;
const MAX_SIDE = 100;
const MAX_BOARDS = 100;

const declared = {
  ...commonSettings(),
  ...sizeSettings(12, 9, MIN_SIDE, MAX_SIDE, SQUARE_CELLS),
  /** `endless` refills the board, for a point a block. `classic` is SameGame: clear the board. */
  mode: choice(['endless', 'classic'], { samegame: 'classic', puzzle: 'classic' }),
  /** How many moves the player has. */
  moves: limit({ fallback: Infinity, min: 1, max: 9999 }),
  /** Your own puzzle, in board notation. It sets the size. */
  board: notation('rows of colours, such as "RRB/GGB"'),
  ...levelSettings(),
  ...pairSettings,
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

/** Breaks a flat list of cells into rows of the width that the author set. */
export function wrap(rows: Rows, columns: number, complain: Complain): Rows {
  const cells = rows.length === 1 ? rows[0]! : [];
  if (cells.length <= columns || cells.length % columns) return rows;
  complain(`has no / to end its rows, so it is broken into rows of ${columns}`);
  return range(1, cells.length / columns).map((row) =>
    cells.slice((row - 1) * columns, row * columns),
  );
}

function readBoard(config: BlocksConfig, { warn, isSet }: Refining<Declared>): void {
  const complain = (problem: string): void => warn('board', problem);
  const typed = readNotation(config, { text: config.board, complain })[0]!.map((rows) =>
    isSet('columns') ? wrap(rows, config.columns, complain) : rows,
  );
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
  const columns = Math.max(MIN_SIDE, ...levels.flat().map((row) => row.length));
  const rows = Math.max(MIN_SIDE, ...levels.map(({ length }) => length));
  if ((isSet('columns') && columns !== config.columns) || (isSet('rows') && rows !== config.rows))
    complain(`is ${columns}x${rows}, which is used in place of the size set`);
  Object.assign(config, { columns, rows });
  for (const level of levels) {
    const grid = gridOf(level, config);
    settle(grid, config.mode === 'classic');
    if (!hasGroup(grid)) complain('has no move, since no two blocks of a colour touch');
  }
}

/** Only a pack has levels to begin at, or to stop after. */
function checkLevels(config: BlocksConfig, { warn }: Refining<Declared>): void {
  const boards = config.mode === 'classic' && config.board?.split('|').length;
  if (boards) {
    config.startLevel = fit(config.startLevel, 1, boards, (problem) => warn('startLevel', problem));
    return;
  }
  for (const name of ['startLevel', 'levels'] as const) {
    const { fallback } = declared[name];
    if (config[name] !== fallback)
      warn(name, 'is not used, since it needs a board in classic mode');
    config[name] = fallback;
  }
}

/** No game can score more than this, though most cannot come near it. */
function scoreCeiling({ mode, board, columns, rows, moves }: BlocksConfig): number {
  if (mode === 'endless') return moves * columns * rows;
  if (board === null) return classicPoints(columns * rows) + CLEAR_BONUS;
  let ceiling = 0;
  for (const cells of parseLevels(board).map((level) => level.flat())) {
    ceiling += CLEAR_BONUS;
    for (const color of colorsAmong(cells))
      ceiling += classicPoints(cells.filter((cell) => cell === color).length);
  }
  return ceiling;
}

export const settings: Settings<Declared> = {
  declared,
  withPairs: { columns: 4, rows: 5 },
  refine(config, refining) {
    if (config.board !== null) readBoard(config, refining);
    checkLevels(config, refining);
    refinePairs(config, refining.warn, config.board);
    const { board, columns, rows, goal } = config;
    const colors = fixedColorCount(config) ?? 0;
    if (board === null && columns * rows < 2 * colors)
      refining.warn(
        config.colors ? 'colors' : 'pieces',
        `has too many for a pair of each on ${columns}x${rows}`,
      );
    if (goal !== null && goal > scoreCeiling(config))
      refining.warn('goal', `cannot be reached, since no score is above ${scoreCeiling(config)}`);
  },
};
