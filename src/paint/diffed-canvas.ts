import type { Context } from './brush.js';
import { overlaps, type Patch } from './patches.js';

const TILES_A_SIDE = 14;
/** Past this share of the canvas, painting all of it is cheaper, since nothing need be kept. */
const MOSTLY = 0.55;

/** Something to draw within a box of whole device pixels. */
export interface Stamp extends Patch {
  /** The same for two stamps only if they draw the same. A layer has one for each tile. */
  key: number | Int32Array;
  alpha: number;
  /** An image to copy into the box, or a function that paints there. */
  source: HTMLCanvasElement | ((ctx: Context) => void);
  /** Whether the image is as large as the canvas, and only the box is taken from it. */
  isPart: boolean;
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
 * A canvas that is told all it should show, and paints only where that has changed.
 * The first stamp must cover it.
 */
export class DiffedCanvas {
  /** For each tile, one key for all that is shown in it. */
  readonly keys: Int32Array;
  readonly whole: Patch;
  readonly #wanted: Int32Array;
  #ctx: Context | null = null;
  readonly #side: number;
  readonly #columns: number;
  readonly #rows: number;
  #stamps: Stamp[] = [];
  #isPainting = false;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
    this.#side = Math.ceil(Math.max(canvas.width, canvas.height) / TILES_A_SIDE);
    this.#columns = Math.ceil(canvas.width / this.#side);
    this.#rows = Math.ceil(canvas.height / this.#side);
    this.keys = new Int32Array(this.#columns * this.#rows);
    this.#wanted = this.keys.slice();
  }

  /** A stamp that another adds while it paints is drawn at once, under that one's clip. */
  add(stamp: Stamp): void {
    if (this.#isPainting) return this.#draw(stamp);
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

  /**
   * Shows what was added since the last time, in place of what was shown. Returns whether it
   * could: iOS gives no context while it is out of canvas memory.
   */
  present(hasGaps: boolean): boolean {
    const stamps = this.#stamps;
    this.#stamps = [];
    const ctx = (this.#ctx ??= this.canvas.getContext('2d'));
    const change = ctx && this.#takeChange();
    this.#wanted.fill(0);
    if (!change) return ctx !== null;
    const { x, y, width, height } = change;
    ctx.save();
    if (change !== this.whole) {
      ctx.beginPath();
      ctx.rect(x, y, width, height);
      ctx.clip();
    }
    if (hasGaps) ctx.clearRect(x, y, width, height);
    this.#isPainting = true;
    for (const stamp of stamps) if (overlaps(stamp, change)) this.#draw(stamp);
    this.#isPainting = false;
    ctx.restore();
    return true;
  }

  /** One box around every changed tile. Several boxes spare pixels, but measure no faster. */
  #takeChange(): Patch | undefined {
    const { keys, whole } = this;
    const side = this.#side;
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    for (let tile = 0; tile < keys.length; tile++) {
      if (keys[tile] === this.#wanted[tile]) continue;
      const x = (tile % this.#columns) * side;
      const y = Math.floor(tile / this.#columns) * side;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + side);
      bottom = y + side;
    }
    keys.set(this.#wanted);
    if (!right) return undefined;
    const box = { x: left, y: top, width: right - left, height: bottom - top };
    return box.width * box.height > whole.width * whole.height * MOSTLY ? whole : box;
  }

  #draw({ source, alpha, isPart, x, y, width, height }: Stamp): void {
    const ctx = this.#ctx!;
    if (alpha < 1) ctx.globalAlpha = alpha;
    if (typeof source === 'function') {
      ctx.save();
      source(ctx);
      ctx.restore();
    } else if (isPart) {
      ctx.drawImage(source, x, y, width, height, x, y, width, height);
    } else {
      ctx.drawImage(source, x, y);
    }
    if (alpha < 1) ctx.globalAlpha = 1;
  }
}
