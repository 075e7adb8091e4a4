import type { Stacking } from '../../settings/auto-size.js';
import {
  colorsAmong,
  notation,
  parseLevels,
  readNotation,
  writeLevels,
} from '../../settings/board.js';
import { fixedColorCount } from '../../settings/colors.js';
import { commonSettings, paceSettings } from '../../settings/common.js';
import { toggle } from '../../settings/kinds.js';
import { writeAmmo } from '../../settings/levels.js';
import { whole } from '../../settings/numbers.js';
import { pairSettings, refinePairs } from '../../settings/pairs/index.js';
import type { Config, Refining, Setting } from '../../settings/setting.js';
import { sizeSettings } from '../../settings/size.js';
import { MAX_SIDE, shapeLevels } from './authored.js';

/** The empty rows that are left under a board which is too deep for `rows`. */
const HEADROOM = 3;
const USUAL_COLORS = 4;

/** A piece pops with one other, since two faces make a pair. */
export const WITH_PAIRS = { columns: 5, rows: 6, filled: 3, match: 2, speed: 0.6 };

/** The settings that both hex games have. */
export function hexSettings(columns: number, rows: number, auto?: Stacking) {
  return {
    ...commonSettings(),
    ...paceSettings(),
    ...sizeSettings(columns, rows, 4, MAX_SIDE, auto),
    /** How many of one colour must touch to pop, counting the shot. */
    match: whole({ fallback: 3, min: 2, max: 9 }),
    /** Shows the path of the shot, with its first bounce. */
    guide: toggle(true),
    /** The first shots, in order, in board notation. They are never recoloured. */
    ammo: notation('a row of colours, such as "RRBG"', ''),
    /** Your own puzzle or pack of levels, in board notation. It sets the columns. */
    board: notation('rows of colours, every other one a cell shorter, such as "RRBB/RGB"'),
    ...pairSettings,
  };
}

type HexDeclared = ReturnType<typeof hexSettings> & {
  pressure: Setting<number>;
  filled: Setting<number | null>;
};
export type HexConfig = Config<HexDeclared>;

function readPuzzle(config: HexConfig, { warn, isSet }: Refining<HexDeclared>): void {
  const complain = (problem: string): void => warn('board', problem);
  const complainOfAmmo = (problem: string): void => warn('ammo', problem);
  const [typed, ammo] = readNotation(
    config,
    { text: config.board, shape: 'honeycomb', complain },
    { text: config.ammo, shape: 'line', complain: complainOfAmmo },
  );
  const shots = ammo!.map((rows) => [rows.flat().filter(Boolean)]);
  const { columns, depth, ...pack } = shapeLevels(typed!, complain);
  if (config.ammo !== null) config.ammo = writeAmmo(shots, pack, complainOfAmmo);
  if (config.board === null) return;

  const { levels } = pack;
  config.board = levels.length ? writeLevels(levels) : null;
  if (!levels.length) return complain('has no pieces, so a board is generated');
  if (isSet('columns') && config.columns !== columns)
    complain(`has ${columns} columns, which are used in place of the ${config.columns} set`);
  if (isSet('filled')) warn('filled', 'is not used, since board sets the pieces');
  config.columns = columns;
  if (depth > config.rows || (!isSet('rows') && depth === config.rows)) {
    config.rows = Math.min(MAX_SIDE, depth + HEADROOM);
    if (isSet('rows')) complain(`is deeper than the rows set, so there are ${config.rows}`);
  }
  if (depth === config.rows)
    complain(`fills all ${depth} rows, so a shot that lands under it and pops nothing loses`);
  if (config.startLevel > levels.length) {
    config.startLevel = levels.length;
    warn('startLevel', `is past the end of the board's levels, so ${levels.length} is used`);
  }
}

/** Shots of each colour pile up until one has enough for a match, and there must be room for them. */
function checkMatch(config: HexConfig, { warn }: Refining<HexDeclared>): void {
  const { columns, rows, match, board } = config;
  const cells = columns * rows - Math.floor(rows / 2);
  const colors = board
    ? colorsAmong(parseLevels(board).flat(2)).length
    : (fixedColorCount(config) ?? USUAL_COLORS);
  if ((match - 1) * colors >= cells)
    warn('match', `needs more room than ${columns}x${rows} has with ${colors} colours`);
}

export function refineHex(config: HexConfig, refining: Refining<HexDeclared>): void {
  readPuzzle(config, refining);
  refinePairs(config, refining.warn, config.board, config.ammo);
  checkMatch(config, refining);
  if (config.filled === null) return;
  if (!refining.isSet('filled')) {
    config.filled = Math.min(config.filled, Math.floor(config.rows / 2));
  } else if (config.filled >= config.rows) {
    config.filled = config.rows - 1;
    refining.warn('filled', `leaves no room above the line, so ${config.filled} is used`);
  }
}
