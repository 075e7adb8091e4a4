import { clamp, range } from '../../core/math.js';
import { rowName, type Rows } from '../../settings/board.js';
import { packOf, type Pack } from '../../settings/levels.js';
import type { Complain } from '../../settings/setting.js';
import { gridOf, rowOf, unanchored } from './grid.js';

export const MAX_SIDE = 40;
const MIN_COLUMNS = 2;
const MAX_LEVELS = 200;

/** 1 for a short row, 0 for a full one. The top row is full unless it is shorter than the second. */
function indentOf(rows: Rows, row: number): number {
  return (row + Number(rows[0]!.length < (rows[1]?.length ?? 0))) % 2;
}

/** The width that most rows agree on, so that a warning names the row with the slip in it. */
function agreedWidth(rows: Rows): number {
  const widths = rows.map(({ length }, row) => length + indentOf(rows, row));
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  return widths.reduce((a, b) => (votes(b) > votes(a) ? b : a), 0);
}

/** Makes typed levels regular and equally wide, and says what was wrong with them. */
export function shapeLevels(
  typed: Rows[],
  complain: Complain,
): Pack & { columns: number; depth: number } {
  if (typed.length > MAX_LEVELS) complain(`is cut to ${MAX_LEVELS} levels`);
  const kept = typed.slice(0, MAX_LEVELS).map((rows) => rows.slice(0, MAX_SIDE));
  const widths = kept.map(agreedWidth);
  const columns = clamp(Math.max(...widths), MIN_COLUMNS, MAX_SIDE);

  const regular = kept.map((rows, level) => {
    const width = widths[level]!;
    if (Math.max(width, typed[level]!.length) > MAX_SIDE) complain(`is cut to ${MAX_SIDE} a side`);
    const margin = Math.max(0, Math.floor((columns - width) / 2));
    const shaped = rows.map((cells, row) => {
      const indent = indentOf(rows, row);
      if (cells.length !== width - indent) {
        const count = `${cells.length} cell${cells.length > 1 ? 's' : ''}`;
        complain(`has ${count} in ${rowName(typed, level, row)}, not ${width - indent}`);
      }
      return range(0, columns - indent - 1).map((column) => cells[column - margin] ?? 0);
    });

    const grid = gridOf(shaped, { columns, rows: rows.length });
    const [loose] = unanchored(grid);
    if (loose !== undefined) {
      const row = rowName(typed, level, rowOf(grid, loose));
      complain(`has a piece in ${row} that hangs from nothing, so it falls at the first shot`);
    }
    return shaped;
  });
  const pack = packOf(regular, MAX_LEVELS, complain);
  const depths = pack.levels.map((rows) => rows.findLastIndex((row) => row.some(Boolean)) + 1);
  return { ...pack, columns, depth: Math.max(0, ...depths) };
}
