import { clamp, range } from '../../core/math.js';
import { chance } from '../../core/random.js';
import { colorsAmong, parseLevels } from '../../settings/board.js';
import { generate, includeAll } from '../hex/dealing.js';
import { cellsIn, copyOf, gridOf, groupAt, occupied, slackOf, type Grid } from '../hex/grid.js';
import { STAGE_COLUMNS, STAGES } from './stages.js';
import type { State } from './state.js';

export const CLUMPING = 0.3;
/** Generated stages come in smaller and smaller clumps, until there are none at this one. */
const MIXED_STAGE = 50;
const MOST_CLUMPING = 0.5;
const MOST_COLORS = 8;
const LEAST_SLACK = 3;
/** The ceiling starts a row lower after this many stages, up to `MOST_LOWERED` rows. */
const STAGES_PER_ROW = { easy: 8, normal: 4, hard: 2 };
const MOST_LOWERED = 3;

/** Keeps a stage's shape and groups, in the number of colours that the author asked for. */
function repaint(state: State, grid: Grid, count: number): void {
  if (colorsAmong(grid.cells).length === count) return;
  const design = copyOf(grid);
  let groups = 0;
  for (const first of occupied(design)) {
    if (!design.cells[first]) continue;
    const color = 1 + (groups++ % count);
    for (const cell of groupAt(design, first)) {
      grid.cells[cell] = color;
      design.cells[cell] = 0;
    }
  }
  includeAll(state.random, grid, range(1, count));
}

function designedStage(state: State): Grid | undefined {
  const design = STAGES[state.level - 1];
  if (!design || state.columns !== STAGE_COLUMNS || state.filled !== null) return undefined;
  const grid = gridOf(parseLevels(design)[0]!, state);
  if (state.fixedColors) repaint(state, grid, state.fixedColors);
  return slackOf(grid) >= LEAST_SLACK ? grid : undefined;
}

/** Bites into the bottom row alike from both sides, so that no two stages have one outline. */
function fray(state: State, grid: Grid, row: number): void {
  const cells = cellsIn(grid, row);
  cells.slice(0, cells.length >> 1).forEach((cell, index) => {
    if (chance(state.random, 0.45)) grid.cells[cell] = grid.cells[cells.at(-1 - index)!] = 0;
  });
}

function generatedStage(state: State): Grid {
  const { level, rows, filled } = state;
  // A fourth colour at stage 2, and the eighth at stage 30.
  const colors = Math.min(MOST_COLORS, 3 + Math.floor(Math.sqrt(level * 0.85)));
  const depth = filled ?? Math.round(rows * Math.min(0.5, 0.33 + level / 200));
  const clumping = MOST_CLUMPING * Math.min(1, (MIXED_STAGE - level) / STAGES.length);
  const grid = generate(state, depth, colors, clumping);
  if (filled === null && depth > 2) fray(state, grid, depth - 1);
  includeAll(state.random, grid, range(1, state.fixedColors ?? colors));
  return grid;
}

function stage(state: State): Grid {
  const { level, difficulty, pressure, filled } = state;
  const grid = designedStage(state) ?? generatedStage(state);
  if (pressure < Infinity && filled === null) {
    const lowered = Math.min(MOST_LOWERED, Math.floor((level - 1) / STAGES_PER_ROW[difficulty]));
    grid.ceiling = clamp(slackOf(grid) - LEAST_SLACK, 0, lowered);
  }
  return grid;
}

/** How many rows a `timed` or `versus` board opens with. */
export function openingRows({ filled, rows, mode }: State): number {
  return filled ?? Math.round(rows * (mode === 'versus' ? 0.42 : 0.33));
}

export function designBoard(state: State): Grid {
  if (state.mode === 'stages') return stage(state);
  const colors = Math.min(6, (state.mode === 'versus' ? 4 : 3) + state.level);
  return generate(state, openingRows(state), colors, CLUMPING);
}
