// `size="auto"`: about the usual number of cells, in the shape of the space that they will have.
import { clamp, range } from '../core/math.js';

export interface BoardSize {
  columns: number;
  rows: number;
}

/** Width over height of an upright phone's playfield. With a seed, everyone gets this shape. */
export const UPRIGHT = 0.6;
const NARROWEST = 0.5;
const WIDEST = 2.6;

/** How a game's rows make up its playfield's height, where a column is 1 wide. */
export interface Stacking {
  rowHeight: number;
  /** Whatever else there is, such as a launcher. */
  extraHeight: number;
  leastRows: number;
}

export const SQUARE_CELLS: Stacking = { rowHeight: 1, extraHeight: 0, leastRows: 1 };

/** `aspect` is the space's width over its height. Rows round down, so that the width is filled. */
export function fitBoard(usual: BoardSize, stacking: Stacking, aspect: number): BoardSize {
  const { rowHeight, extraHeight, leastRows } = stacking;
  const sizes = range(1, 2 * usual.columns).map((columns) => {
    const height = columns / clamp(aspect, NARROWEST, WIDEST) - extraHeight;
    return { columns, rows: Math.max(leastRows, Math.floor(height / rowHeight + 0.01)) };
  });
  const surplus = ({ columns, rows }: BoardSize): number =>
    Math.abs(columns * rows - usual.columns * usual.rows);
  return sizes.reduce((best, size) => (surplus(size) < surplus(best) ? size : best));
}

/** Whether `fit` gives a size for some space. Shapes are tried in steps, so a row or column may differ. */
export function canBeFitted(size: BoardSize, fit: (aspect: number) => BoardSize): boolean {
  const fits = range(NARROWEST * 100, WIDEST * 100).map((percent) => fit(percent / 100));
  return fits.some(
    ({ columns, rows }) => Math.abs(columns - size.columns) + Math.abs(rows - size.rows) <= 1,
  );
}
