import { range } from '../../core/math.js';
import { createRandom } from '../../core/random.js';
import { parseLevels, type Rows } from '../../settings/board.js';
import { designOf, fromLevel, type Levels } from '../../settings/start-level.js';
import { gridOf, settle } from './grid.js';
import { playOut } from './playout.js';
import type { BlocksConfig } from './settings.js';

/** How many cells are played through, in all, in search of a short solution. */
const EFFORT = 12_000;
const MOST_TRIES = 300;

/** The shortest solution that chance finds. Where it finds none, any will do: half the blocks. */
function fewestMoves(board: Rows): number {
  const grid = gridOf(board, {
    columns: Math.max(...board.map((row) => row.length)),
    rows: board.length,
  });
  settle(grid, true);
  const random = createRandom('par');
  const tries = Math.min(MOST_TRIES, Math.ceil(EFFORT / grid.cells.length));
  const lengths = range(1, tries).map(() => playOut(random, grid)?.length ?? Infinity);
  return Math.min(...lengths, Math.floor(grid.cells.filter(Boolean).length / 2));
}

export function levels(config: BlocksConfig): Levels | undefined {
  if (config.mode !== 'classic' || config.board === null) return undefined;
  const boards = parseLevels(config.board);
  const pars: number[] = [];
  return {
    designs: boards.map(designOf),
    ofPack: ['board', 'columns', 'rows'],
    counts: 'moves',
    par({ level }) {
      const three = (pars[level] ??= fewestMoves(boards[level - 1]!));
      return [three, Math.ceil(1.25 * three) + 1];
    },
    from: (level) => fromLevel(config, level),
  };
}
