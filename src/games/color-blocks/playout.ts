import { range } from '../../core/math.js';
import { between, type Random } from '../../core/random.js';
import type { Grid } from './grid.js';

// Dealing plays up to thirty whole games on as many as 10,000 cells. So this changes one board in
// place, and touches only the columns that a move reaches, where `takeOut` would copy them all.

/** Columns from the left, each with its colours from the bottom up. None is empty. */
type Stacks = number[][];

function hasPair(stacks: Stacks): boolean {
  return stacks.some((stack, x) =>
    stack.some((color, y) => color === stack[y + 1] || color === stacks[x + 1]?.[y]),
  );
}

/** Takes out the group at a place, and closes up. Returns whether there was one. */
function takeGroup(stacks: Stacks, startX: number, startY: number): boolean {
  const color = stacks[startX]![startY]!;
  const found: [x: number, y: number][] = [];
  const take = (x: number, y: number): void => {
    if (x < 0 || y < 0 || stacks[x]?.[y] !== color) return;
    stacks[x][y] = 0;
    found.push([x, y]);
  };
  take(startX, startY);
  let [left, right] = [startX, startX];
  for (const [x, y] of found) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    take(x - 1, y);
    take(x + 1, y);
    take(x, y - 1);
    take(x, y + 1);
  }
  if (found.length === 1) {
    stacks[startX]![startY] = color;
    return false;
  }
  for (let x = right; x >= left; x--) {
    stacks[x] = stacks[x]!.filter((other) => other > 0);
    if (!stacks[x]!.length) stacks.splice(x, 1);
  }
  return true;
}

/** Plays a settled `classic` board at random. Returns the cells clicked, if that clears it. */
export function playOut(random: Random, { columns, rows, cells }: Grid): number[] | undefined {
  const stacks: Stacks = range(0, columns - 1)
    .map((x) => range(1, rows).flatMap((y) => cells[(rows - y) * columns + x] || []))
    .filter(({ length }) => length);
  const clicked: number[] = [];
  const click = (cell: number): boolean => {
    const x = cell % columns;
    const y = rows - 1 - Math.floor(cell / columns);
    return x < stacks.length && y < stacks[x]!.length && takeGroup(stacks, x, y);
  };
  while (hasPair(stacks)) {
    let cell: number;
    do cell = between(random, 0, cells.length - 1);
    while (!click(cell));
    clicked.push(cell);
  }
  return stacks.length ? undefined : clicked;
}
