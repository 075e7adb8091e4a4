import { turned, type Point, type Size } from '../core/math.js';
import type { Context } from './brush.js';
import { CanvasPool } from './canvas-pool.js';
import type { Look } from './look.js';
import type { Patch } from './patches.js';
import { combine, newKey, DiffedCanvas, type Stamp } from './diffed-canvas.js';
import { Sprite } from './sprite.js';

/** Paints in field units. */
export type Paint = (ctx: Context, look: Look) => void;

/** A picture that is painted once for each size, look and variant, and then only copied. */
export interface Art extends Size {
  /** Paints in field units, with the origin in the middle. */
  paint(ctx: Context, look: Look, variant: number): void;
}

/** Draws a layer with the surface's own methods. It must cover the field. */
export type Compose = (surface: Surface) => void;

export interface Pose {
  scale?: number;
  /** Wider and lower above 0, narrower and taller below. */
  squash?: number;
  /** In radians, clockwise. */
  rotation?: number;
  alpha?: number;
}

const UNPOSED: Pose = {};

/** The same art at another size. Scaling once is far cheaper than a pose in every frame. */
export function scaled(art: Art, scale: number): Art {
  return {
    width: art.width * scale,
    height: art.height * scale,
    paint(ctx, look, variant) {
      ctx.scale(scale, scale);
      art.paint(ctx, look, variant);
    },
  };
}

/**
 * Draws on the playfield in the game's own units, and caches what is costly to paint.
 * A frame is described in full, and `present` then paints only where it differs from the last.
 */
export class Surface {
  readonly #sprites = new WeakMap<Art, Sprite[]>();
  readonly #layers = new WeakMap<Compose, DiffedCanvas>();
  readonly #current = new WeakSet<Compose>();
  readonly #seenField: Size;
  #isTurning: boolean;
  readonly #pool: CanvasPool;
  /** Where drawing goes: the playfield, or the layer that is being composed. */
  #target: DiffedCanvas;
  /** All of the canvas, in device pixels. */
  readonly #whole: Patch;
  /** Device pixels to a unit. The two differ by rounding, so that cells divide the canvas evenly. */
  readonly unit: number;
  readonly #unitY: number;
  /** How much of this frame found no canvas memory. The next frame tries it all again. */
  #gaps = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly ownField: Size,
    readonly look: Look,
    /** Device pixels to a CSS pixel. */
    readonly density: number,
    /** Whether the field lies a quarter turn clockwise. Sprites stay upright. */
    readonly isTurned = false,
  ) {
    this.#seenField = isTurned ? turned(ownField) : ownField;
    this.#isTurning = isTurned;
    this.#target = new DiffedCanvas(canvas);
    this.#pool = new CanvasPool(canvas.ownerDocument);
    this.#whole = this.#target.whole;
    this.unit = canvas.width / this.#seenField.width;
    this.#unitY = canvas.height / this.#seenField.height;
  }

  get field(): Size {
    return this.#isTurning ? this.ownField : this.#seenField;
  }

  /** Where a point of the field is seen. */
  seen({ x, y }: Point): Point {
    return this.isTurned ? { x: this.#seenField.width - y, y: x } : { x, y };
  }

  /** Draws as the field is seen, for what has an up and a down of its own. */
  upright(draw: () => void): void {
    this.#isTurning = false;
    draw();
    this.#isTurning = this.isTurned;
  }

  /** The length of a CSS pixel in field units, for text and lines that must stay legible. */
  get pixel(): number {
    return this.density / this.unit;
  }

  /** Draws a sprite centred on a point. Unless it is bent, that is a plain copy at whole pixels. */
  sprite(art: Art, variant: number, x: number, y: number, pose = UNPOSED): void {
    const { scale = 1, squash = 0, rotation = 0, alpha = 1 } = pose;
    if (scale <= 0 || alpha <= 0) return;
    if (this.#isTurning) ({ x, y } = this.seen({ x, y }));
    const upright = this.#spriteOf(art, variant);
    if (!upright) return void this.#gaps++;
    const ready = scale === 1 && !squash && (rotation ? upright.turnedBy(rotation) : upright);
    const { image, key, width, height } = ready || upright;
    const left = Math.round(x * this.unit - width / 2);
    const top = Math.round(y * this.#unitY - height / 2);
    const box = { x: left, y: top, width, height };
    if (ready) return this.#add(image, key, box, alpha);

    const [across, down] = [scale * (1 + squash), scale * (1 - squash)];
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const [middleX, middleY] = [left + width / 2, top + height / 2];
    const reachX = (Math.abs(cos * across) * width + Math.abs(sin * down) * height) / 2;
    const reachY = (Math.abs(sin * across) * width + Math.abs(cos * down) * height) / 2;
    const bounds = this.#box(middleX - reachX, middleY - reachY, 2 * reachX, 2 * reachY);
    const bent = (ctx: Context): void => {
      // Stretching to whole pixels costs half as much as a transform.
      if (!rotation) {
        const [x, y] = [Math.round(middleX - reachX), Math.round(middleY - reachY)];
        return ctx.drawImage(image, x, y, Math.round(2 * reachX), Math.round(2 * reachY));
      }
      ctx.setTransform(cos * across, sin * across, -sin * down, cos * down, middleX, middleY);
      ctx.drawImage(image, -width / 2, -height / 2);
    };
    const bentKey = combine(combine(combine(key, across * 1e6), down * 1e6), rotation * 1e6);
    this.#add(bent, bentKey, bounds, alpha);
  }

  /** Paints afresh, for the few things that differ in every frame. It must keep within `area`. */
  paint(paint: Paint, within?: Patch): void {
    const { unit } = this;
    const [unitY, isTurning] = [this.#unitY, this.#isTurning];
    const area = within && this.#seenPatch(within);
    const inUnits = (ctx: Context): void => {
      ctx.scale(unit, unitY);
      if (isTurning) ctx.transform(0, 1, -1, 0, this.#seenField.width, 0);
      paint(ctx, this.look);
    };
    const box =
      area && this.#box(area.x * unit, area.y * unitY, area.width * unit, area.height * unitY);
    this.#add(inUnits, newKey(), box ?? this.#whole);
  }

  /** Lays one colour over a patch, or over the whole field. */
  fill(color: string, patch: Patch = { x: 0, y: 0, ...this.field }): void {
    this.paint((ctx) => {
      ctx.fillStyle = color;
      ctx.fillRect(patch.x, patch.y, patch.width, patch.height);
    }, patch);
  }

  /**
   * Copies a field-sized picture, or some `parts` of it. `compose` draws it the first time and
   * after each `invalidate`. The function is the cache's key, so keep it the same one.
   */
  layer(compose: Compose, parts?: readonly Patch[], alpha = 1): void {
    if (parts?.length === 0) return;
    const { canvas, keys } = this.#layerOf(compose);
    if (!parts) return this.#add(canvas, keys, this.#whole, alpha);
    for (const given of parts) {
      const part = this.#seenPatch(given);
      // Rounded, so that neighbours neither overlap nor leave a gap.
      const [x, y] = [Math.round(part.x * this.unit), Math.round(part.y * this.#unitY)];
      const width = Math.round((part.x + part.width) * this.unit) - x;
      const height = Math.round((part.y + part.height) * this.#unitY) - y;
      this.#add(canvas, keys, { x, y, width, height }, alpha, true);
    }
  }

  invalidate(compose: Compose): void {
    this.#current.delete(compose);
  }

  /** Ends a frame. */
  present(): void {
    this.#target.present(this.#gaps > 0);
    this.#gaps = 0;
  }

  /** Frees its sprites and layers. It cannot be drawn on again. */
  release(): void {
    this.#pool.release();
  }

  #seenPatch(patch: Patch): Patch {
    if (!this.#isTurning) return patch;
    return { ...this.seen({ x: patch.x, y: patch.y + patch.height }), ...turned(patch) };
  }

  #add(
    source: Stamp['source'],
    key: Stamp['key'],
    { x, y, width, height }: Patch,
    alpha = 1,
    isPart = false,
  ): void {
    this.#target.add({ x, y, width, height, key, alpha: Math.min(1, alpha), source, isPart });
  }

  /** The whole pixels that a rectangle touches, and one more for smoothed edges. */
  #box(left: number, top: number, width: number, height: number): Patch {
    const [x, y] = [Math.floor(left) - 1, Math.floor(top) - 1];
    return { x, y, width: Math.ceil(width) + 3, height: Math.ceil(height) + 3 };
  }

  #layerOf(compose: Compose): DiffedCanvas {
    const layer = this.#layers.get(compose) ?? new DiffedCanvas(this.#createCanvas(), true);
    if (this.#current.has(compose)) return layer;
    this.#layers.set(compose, layer);
    this.#current.add(compose);
    const [outer, gapsBefore] = [this.#target, this.#gaps];
    this.#target = layer;
    compose(this);
    if (!layer.present(this.#gaps > gapsBefore)) this.#gaps++;
    if (this.#gaps > gapsBefore) this.invalidate(compose);
    this.#target = outer;
    return layer;
  }

  #spriteOf(art: Art, variant: number): Sprite | undefined {
    let variants = this.#sprites.get(art);
    if (!variants) this.#sprites.set(art, (variants = []));
    const sprite = (variants[variant] ??= this.#createSprite(art));
    return sprite.key ? sprite : this.#paintArt(sprite, art, variant);
  }

  #paintArt(sprite: Sprite, art: Art, variant: number): Sprite | undefined {
    return sprite.paint((ctx) => {
      ctx.scale(this.unit, this.#unitY);
      art.paint(ctx, this.look, variant);
    });
  }

  #createSprite({ width, height }: Size): Sprite {
    return new Sprite(this.#pool, Math.ceil(width * this.unit), Math.ceil(height * this.#unitY));
  }

  #createCanvas(): HTMLCanvasElement {
    return this.#pool.create(this.#whole.width, this.#whole.height);
  }
}
