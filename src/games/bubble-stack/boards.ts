import { range } from '../../core/math.js';
import { chance } from '../../core/random.js';
import { colorsAmong, parseLevels } from '../../settings/board.js';
import { generate, includeAll } from '../hex/dealing.js';
import { cellsIn, gridOf, groupAt, occupied, slackOf, type Grid } from '../hex/grid.js';
import { STAGE_COLUMNS, STAGES } from './stages.js';
import type { State } from './state.js';

export const CLUMPING = 0.4;
const MOST_COLORS = 8;
const LEAST_SLACK = 3;
const STAGES_PER_COLOR = 4;

/** Keeps a stage's shape and groups, in the number of colours that the author asked for. */
function repaint(state: State, grid: Grid, count: number): void {
  if (colorsAmong(grid.cells).length === count) return;
  const design = { ...grid, cells: [...grid.cells] };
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
  const stage = STAGES[state.level - 1];
  if (!stage || state.columns !== STAGE_COLUMNS || state.filled !== null) return undefined;
  const grid = gridOf(parseLevels(stage)[0]!, state);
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
  const colors = Math.min(MOST_COLORS, 3 + Math.floor(level / STAGES_PER_COLOR));
  const depth = filled ?? Math.round(rows * Math.min(0.58, 0.33 + level / 160));
  const grid = generate(state, depth, colors, CLUMPING);
  if (filled === null && depth > 2) fray(state, grid, depth - 1);
  includeAll(state.random, grid, range(1, state.fixedColors ?? colors));
  return grid;
}

/** How many rows a `timed` or `versus` board opens with. */
export function openingRows({ filled, rows }: State): number {
  return filled ?? Math.round(rows / 3);
}

export function designBoard(state: State): Grid {
  if (state.mode === 'stages') return designedStage(state) ?? generatedStage(state);
  const colors = Math.min(6, (state.mode === 'versus' ? 4 : 3) + state.level);
  return generate(state, openingRows(state), colors, CLUMPING);
}
