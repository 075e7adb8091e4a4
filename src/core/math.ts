export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The same size, a quarter turn round. */
export function turned({ width, height }: Size): Size {
  return { width: height, height: width };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** One tick of a move that slows down as it arrives, in `ticks`. */
export function glide(from: number, to: number, ticks: number): number {
  return lerp(from, to, Math.min(1, 2 / (ticks + 1)));
}

/** The length of a vector. `Math.hypot` differs between engines; this does not. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return magnitude(a.x - b.x, a.y - b.y);
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return [...Array<undefined>(Math.max(0, last - first + 1))].map((_, index) => first + index);
}
