import type { Context } from './brush.js';
import { areaOf, gather, overlaps, union, type Patch } from './patches.js';

const TILES_A_SIDE = 24;
/** Past this share of a box, painting all of it is cheaper than painting its parts. */
const MOSTLY = 0.7;

/** An image to stretch over a box, a colour to fill it with, or a function that paints there. */
export type Source = HTMLCanvasElement | string | ((ctx: Context) => void);
/** The same for two stamps only if they draw the same. A layer has one for each tile. */
export type Key = number | Int32Array;

/** Something to draw within a box of whole device pixels. */
interface Stamp extends Patch {
  source: Source;
  alpha: number;
}

let lastKey = 0;

/** A key that nothing else has. */
export function newKey(): number {
  return ++lastKey;
}

/** A key for `key` and `value` together. It has 31 bits, which an engine need not allocate. */
export function combine(key: number, value: number): number {
  const mixed = Math.imul(key ^ Math.imul(value, 0x85ebca6b), 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >> 1;
}

export function clipTo(ctx: Context, { x, y, width, height }: Patch): void {
  ctx.beginPath();
  ctx.rect(x, y, width, height);
  ctx.clip();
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
  /** Used again in each frame, so that a sprite makes no garbage. */
  readonly #stamps: Stamp[] = [];
  #count = 0;
  #isPainting = false;

  /** A canvas that `isOpaque` is copied more than twice as fast, but is black until painted. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly isOpaque = false,
  ) {
    this.whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
    this.#side = Math.ceil(Math.max(canvas.width, canvas.height) / TILES_A_SIDE);
    this.#columns = Math.ceil(canvas.width / this.#side);
    this.#rows = Math.ceil(canvas.height / this.#side);
    this.keys = new Int32Array(this.#columns * this.#rows);
    this.#wanted = this.keys.slice();
  }

  /** A stamp that another adds while it paints is drawn at once, under that one's clip. */
  add(source: Source, key: Key, { x, y, width, height }: Patch, alpha: number): void {
    if (this.#isPainting) return this.#draw({ source, alpha, x, y, width, height });
    const stamp = (this.#stamps[this.#count++] ??= { source, alpha, x, y, width, height });
    stamp.source = source;
    stamp.alpha = alpha;
    stamp.x = x;
    stamp.y = y;
    stamp.width = width;
    stamp.height = height;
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
  }

  /**
   * Shows what was added since the last time, in place of what was shown. Returns whether it
   * could: iOS gives no context while it is out of canvas memory.
   */
  present(hasGaps: boolean): boolean {
    this.#stamps.length = this.#count;
    this.#count = 0;
    // Not `desynchronized`, which costs less but may flicker on phones.
    const ctx = (this.#ctx ??= this.canvas.getContext('2d', { alpha: !this.isOpaque }));
    const changes = ctx ? this.#takeChanges() : [];
    this.#wanted.fill(0);
    this.#isPainting = true;
    for (const change of changes) this.#repaint(change, hasGaps);
    this.#isPainting = false;
    return ctx !== null;
  }

  /** A few boxes that hold every changed tile, since each box has a cost of its own. */
  #takeChanges(): Patch[] {
    const { keys, whole } = this;
    const side = this.#side;
    const boxes: Patch[] = [];
    for (let row = 0, tile = 0; row < this.#rows; row++) {
      for (let column = 0, run = 0; column < this.#columns; column++, tile++) {
        const isChanged = keys[tile] !== this.#wanted[tile];
        if (isChanged) run++;
        if (!run || (isChanged && column + 1 < this.#columns)) continue;
        const x = (column + Number(isChanged) - run) * side;
        gather(boxes, { x, y: row * side, width: run * side, height: side });
        run = 0;
      }
    }
    keys.set(this.#wanted);
    const area = boxes.reduce((sum, box) => sum + areaOf(box), 0);
    if (area > areaOf(whole) * MOSTLY) return [whole];
    const all = boxes.length > 1 && boxes.reduce(union);
    return all && area > areaOf(all) * MOSTLY ? [all] : boxes;
  }

  #repaint(box: Patch, hasGaps: boolean): void {
    const ctx = this.#ctx!;
    ctx.save();
    if (box !== this.whole) clipTo(ctx, box);
    if (hasGaps) ctx.clearRect(box.x, box.y, box.width, box.height);
    for (const stamp of this.#stamps) if (overlaps(stamp, box)) this.#draw(stamp);
    ctx.restore();
  }

  #draw(stamp: Stamp): void {
    const { source, alpha, x, y, width, height } = stamp;
    const ctx = this.#ctx!;
    if (alpha < 1) ctx.globalAlpha = alpha;
    if (typeof source === 'function') {
      ctx.save();
      source(ctx);
      ctx.restore();
    } else if (typeof source === 'string') {
      ctx.fillStyle = source;
      ctx.fillRect(x, y, width, height);
    } else {
      ctx.drawImage(source, x, y, width, height);
    }
    if (alpha < 1) ctx.globalAlpha = 1;
  }
}
