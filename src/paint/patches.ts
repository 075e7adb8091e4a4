import type { Point, Size } from '../core/math.js';

/** A rectangle, from its top left. */
export type Patch = Point & Size;

/** The smallest patch that holds every point, with `margin` to spare on each side. */
export function around(margin: number, ...points: Point[]): Patch {
  const side = 2 * margin;
  return points
    .map(({ x, y }) => ({ x: x - margin, y: y - margin, width: side, height: side }))
    .reduce(union);
}

export function overlaps(a: Patch, b: Patch): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export const areaOf = ({ width, height }: Size): number => width * height;

/** The smallest patch that holds both. */
export function union(a: Patch, b: Patch): Patch {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** Adds a patch to a list, as one with all that it touches. No two in the list then touch. */
export function gather(patches: Patch[], patch: Patch): void {
  const { x, y, width, height } = patch;
  const reach = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
  const index = patches.findIndex((other) => overlaps(other, reach));
  if (index < 0) patches.push(patch);
  else gather(patches, union(patch, patches.splice(index, 1)[0]!));
}
