/** Calls `visit` for each cell next to `cell`. Cells are indexes into a flat grid. */
export type Neighbours = (cell: number, visit: (neighbour: number) => void) => void;

/** Left, right, up and down, on a grid stored row by row. */
export function squareNeighbours(columns: number, rows: number): Neighbours {
  return (cell, visit) => {
    const x = cell % columns;
    if (x > 0) visit(cell - 1);
    if (x < columns - 1) visit(cell + 1);
    if (cell >= columns) visit(cell - columns);
    if (cell < columns * (rows - 1)) visit(cell + columns);
  };
}

/**
 * Every cell that `belongs` and is joined to one of `starts`, nearest first.
 * Breadth-first with a queue, so a huge region costs linear time and no stack.
 */
export function flood(
  starts: Iterable<number>,
  neighbours: Neighbours,
  belongs: (cell: number) => boolean,
): number[] {
  const found: number[] = [];
  const seen: boolean[] = [];
  const visit = (cell: number): void => {
    if (seen[cell] || !belongs(cell)) return;
    seen[cell] = true;
    found.push(cell);
  };
  for (const start of starts) visit(start);
  for (const cell of found) neighbours(cell, visit);
  return found;
}
