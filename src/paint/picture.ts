import type { Context } from './brush.js';
import { patchesOf, type Patch } from './patches.js';

/** Finer tiles spare more pixels, and take more calls to paint. */
const TILES_A_SIDE = 14;
/** Past this share of the tiles, painting all of them is cheaper. */
const MOSTLY = 0.65;

/** Something to draw within a box of whole device pixels. */
export interface Stamp extends Patch {
  /** The same for two stamps only if they draw the same. A layer has one for each tile. */
  key: number | Int32Array;
  alpha: number;
  /** Either an image to copy, with its top left at (`left`, `top`), or a function that paints. */
  source: HTMLCanvasElement | ((ctx: Context) => void);
  left: number;
  top: number;
}

let lastKey = 0;

/** A key that nothing else has. */
export function newKey(): number {
  return ++lastKey;
}

/** A key for `key` and `value` together. */
export function combine(key: number, value: number): number {
  const mixed = Math.imul(key ^ Math.imul(value, 0x85ebca6b), 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/**
 * A canvas that is told all it should show, and paints only the tiles in which that has changed.
 * The first stamp must cover it.
 */
export class Picture {
  /** For each tile, one key for all that is shown in it. */
  readonly keys: Int32Array;
  readonly #wanted: Int32Array;
  readonly #ctx: Context;
  readonly #side: number;
  readonly #columns: number;
  readonly #rows: number;
  #stamps: Stamp[] = [];
  #isPainting = false;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.#ctx = canvas.getContext('2d')!;
    this.#side = Math.ceil(Math.max(canvas.width, canvas.height) / TILES_A_SIDE);
    this.#columns = Math.ceil(canvas.width / this.#side);
    this.#rows = Math.ceil(canvas.height / this.#side);
    this.keys = new Int32Array(this.#columns * this.#rows);
    this.#wanted = this.keys.slice();
  }

  /** A stamp that another adds while it paints is drawn at once, under that one's clip. */
  add(stamp: Stamp): void {
    if (this.#isPainting) return this.#draw(stamp, stamp);
    const { x, y, width, height, key, alpha } = stamp;
    const side = this.#side;
    const place = combine(combine(x + 1e4 * y, width + 1e4 * height), alpha * 1e6);
    const right = Math.min(this.#columns, (x + width) / side);
    const bottom = Math.min(this.#rows, (y + height) / side);
    for (let row = Math.max(0, Math.floor(y / side)); row < bottom; row++) {
      for (let column = Math.max(0, Math.floor(x / side)); column < right; column++) {
        const tile = row * this.#columns + column;
        const own = combine(place, typeof key === 'number' ? key : key[tile]!);
        this.#wanted[tile] = combine(this.#wanted[tile]!, own);
      }
    }
    this.#stamps.push(stamp);
  }

  /** Shows what was added since the last time, in place of what was shown. */
  present(): void {
    const changes = this.#takeChanges();
    this.#isPainting = true;
    for (const stamp of this.#stamps) this.#drawWithin(stamp, changes);
    this.#isPainting = false;
    this.#stamps = [];
  }

  #takeChanges(): Patch[] {
    const { keys } = this;
    const side = this.#side;
    const changed: number[] = [];
    for (let tile = 0; tile < keys.length; tile++) {
      if (keys[tile] !== this.#wanted[tile]) changed.push(tile);
    }
    keys.set(this.#wanted);
    this.#wanted.fill(0);
    const patches =
      changed.length > keys.length * MOSTLY
        ? [{ x: 0, y: 0, width: this.#columns, height: this.#rows }]
        : patchesOf(changed, this.#columns);
    return patches.map(({ x, y, width, height }) => ({
      x: x * side,
      y: y * side,
      width: width * side,
      height: height * side,
    }));
  }

  #drawWithin(stamp: Stamp, changes: Patch[]): void {
    const parts: Patch[] = [];
    let area = 0;
    for (const change of changes) {
      const x = Math.max(change.x, stamp.x);
      const y = Math.max(change.y, stamp.y);
      const width = Math.min(change.x + change.width, stamp.x + stamp.width) - x;
      const height = Math.min(change.y + change.height, stamp.y + stamp.height) - y;
      if (width <= 0 || height <= 0) continue;
      parts.push({ x, y, width, height });
      area += width * height;
    }
    if (area === stamp.width * stamp.height) this.#draw(stamp, stamp);
    else for (const part of parts) this.#draw(stamp, part);
  }

  #draw({ source, alpha, left, top }: Stamp, { x, y, width, height }: Patch): void {
    const ctx = this.#ctx;
    if (alpha < 1) ctx.globalAlpha = alpha;
    if (typeof source === 'function') {
      ctx.save();
      ctx.beginPath();
      ctx.rect(x, y, width, height);
      ctx.clip();
      source(ctx);
      ctx.restore();
    } else {
      ctx.drawImage(source, x - left, y - top, width, height, x, y, width, height);
    }
    if (alpha < 1) ctx.globalAlpha = 1;
  }
}
