// A spreadsheet gives a blank both for an empty cell and for the margin around a board.
import type { Complain } from './setting.js';

/** `line` is one row, however it is broken, and in `honeycomb` every other row is a cell shorter. */
export type Shape = 'grid' | 'honeycomb' | 'line';

/** Rows of symbols, in which a blank is `''`. */
export type Table = string[][];

const endOf = (row: string[]): number => row.findLastIndex(Boolean) + 1;
const largest = (numbers: number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);

/** Whether the pieces are set like the black squares of a chessboard, to look like a honeycomb. */
function isStaggered(rows: Table): boolean {
  const squares = rows.flatMap((row, y) => row.flatMap((cell, x) => (cell ? (x + y) % 2 : [])));
  return rows.length > 1 && largest(rows.map(endOf)) > 4 && new Set(squares).size === 1;
}

function fitHoneycomb(rows: Table, complain: Complain): Table {
  if (isStaggered(rows)) {
    complain('has a blank between all its cells, which is read as spacing');
    const first = rows[0]!.findIndex(Boolean);
    const width = largest(rows.map(endOf));
    return rows.map((row, y) => row.slice(0, width).filter((_, x) => (x + y + first) % 2 === 0));
  }
  // The short rows are the odd ones or the even ones, and their spare cell is the last or the first.
  for (const skipped of [0, 1]) {
    for (const top of [0, 1]) {
      const indent = (y: number): number => (y + top) % 2;
      const shifted = rows.map((row, y) => row.slice(row[0] ? 0 : skipped * indent(y)));
      const width = largest(shifted.map((row, y) => endOf(row) + indent(y)));
      if (shifted.every((row, y) => row.length >= width - indent(y)))
        return shifted.map((row, y) => row.slice(0, width - indent(y)));
    }
  }
  return rows;
}

/** Drops the blanks around a level, and keeps those inside it. */
export function withoutMargins(table: Table, shape: Shape, complain: Complain): Table {
  const filled = table.slice(table.findIndex(endOf), table.findLastIndex(endOf) + 1);
  if (!filled.some((row) => row.includes(''))) return filled.filter(endOf);
  if (!filled.every(endOf))
    complain('has a row of blank cells, which is kept as a row; | starts a level');

  const starts = filled.filter(endOf).map((row) => row.findIndex(Boolean));
  const left = starts.reduce((a, b) => Math.min(a, b));
  const rows = filled.map((row) => row.slice(left));
  if (shape === 'line') return rows.map((row) => row.slice(0, endOf(row)));
  const width = largest(rows.map(endOf));
  if (shape === 'grid') return rows.map((row) => row.slice(0, width));
  // Here the distance to the walls matters. One blank at the end is a separator left after each row.
  if (left || rows.every((row) => row.length > width + 1))
    complain('has blank columns at its edge, which are left out; a . in them keeps them');
  return fitHoneycomb(rows, complain);
}
