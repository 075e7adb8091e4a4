import { turned, type Point, type Size } from '../core/math.js';
import type { Context } from './brush.js';
import { CanvasPool } from './canvas-pool.js';
import { css, type Rgb } from './color.js';
import type { Look } from './look.js';
import type { Patch } from './patches.js';
import { clipTo, combine, newKey, DiffedCanvas, type Key, type Source } from './diffed-canvas.js';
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
/** How many device pixels a shape may touch beyond its own edge. */
const SMOOTHED_EDGE = 2;

/** Good until the next call. Every sprite of every frame comes this way, so it makes no object. */
const centred: Patch = { x: 0, y: 0, width: 0, height: 0 };

function centredBox(x: number, y: number, width: number, height: number): Patch {
  centred.x = Math.round(x - width / 2);
  centred.y = Math.round(y - height / 2);
  centred.width = Math.round(width);
  centred.height = Math.round(height);
  return centred;
}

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
  #layers = new WeakMap<Compose, DiffedCanvas>();
  /** In the order in which the game asked for them. Weak, so that one which it drops is freed. */
  readonly #usedLayers: WeakRef<DiffedCanvas>[] = [];
  #spareLayers: WeakRef<DiffedCanvas>[] = [];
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
  #frame = 0;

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

  /** Draws a sprite centred on a point. Unless it is spinning, that is a copy to whole pixels. */
  sprite(art: Art, variant: number, x: number, y: number, pose = UNPOSED): void {
    const { scale = 1, squash = 0, rotation = 0, alpha = 1 } = pose;
    if (scale <= 0 || alpha <= 0) return;
    if (this.#isTurning) ({ x, y } = this.seen({ x, y }));
    const upright = this.#spriteOf(art, variant);
    if (!upright) return void this.#gaps++;
    const ready = rotation ? upright.turnedBy(rotation, this.#frame) : upright;
    const { image, key, width, height } = ready ?? upright;
    const middleX = Math.round(x * this.unit - width / 2) + width / 2;
    const middleY = Math.round(y * this.#unitY - height / 2) + height / 2;
    const across = width * scale * (1 + squash);
    const down = height * scale * (1 - squash);
    // Stretching to whole pixels costs half as much as a transform.
    if (ready) this.#add(image, key, centredBox(middleX, middleY, across, down), alpha);
    else this.#spin(upright, { x: middleX, y: middleY, width: across, height: down }, pose);
  }

  /** `middle` is the sprite's centre and its size, in device pixels. */
  #spin({ image, key }: Sprite, middle: Patch, { rotation = 0, alpha }: Pose): void {
    const { x: middleX, y: middleY, width: across, height: down } = middle;
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const bent = (ctx: Context): void => {
      ctx.setTransform(cos, sin, -sin, cos, middleX, middleY);
      ctx.drawImage(image, -across / 2, -down / 2, across, down);
    };
    const reach = (a: number, b: number): number =>
      Math.abs(cos * a) + Math.abs(sin * b) + 2 * SMOOTHED_EDGE;
    const box = centredBox(middleX, middleY, reach(across, down), reach(down, across));
    this.#add(bent, [across * 1e3, down * 1e3, rotation * 1e6].reduce(combine, key), box, alpha);
  }

  /**
   * Paints the few things that are no sprite, within `area`. It is painted afresh in every frame,
   * unless `inputs` has all the whole numbers that it depends on.
   */
  paint(paint: Paint, area?: Patch, inputs?: number[]): void {
    const isTurning = this.#isTurning;
    const inUnits = (ctx: Context): void => {
      ctx.scale(this.unit, this.#unitY);
      if (isTurning) ctx.transform(0, 1, -1, 0, this.#seenField.width, 0);
      paint(ctx, this.look);
    };
    const key = inputs?.reduce(combine, 1) ?? newKey();
    this.#add(inUnits, key, area ? this.#pixelsOf(area, SMOOTHED_EDGE) : this.#whole);
  }

  /** Lays one colour over a patch, or over the whole field. */
  fill(color: Rgb, alpha: number, patch?: Patch): void {
    const box = patch ? this.#pixelsOf(patch) : this.#whole;
    this.#add(css(color), color.reduce(combine), box, alpha);
  }

  /**
   * Copies a field-sized picture, or some `parts` of it. `compose` draws it the first time and
   * after each `invalidate`. The function is the cache's key, so keep it the same one.
   */
  layer(compose: Compose, parts?: readonly Patch[], alpha = 1): void {
    if (parts?.length === 0) return;
    const { canvas, keys } = this.#layerOf(compose);
    if (!parts) return this.#add(canvas, keys, this.#whole, alpha);
    for (const part of parts) {
      const box = this.#pixelsOf(part);
      // Three times as fast as asking for that part of the image.
      const copy = (ctx: Context): void => {
        clipTo(ctx, box);
        ctx.drawImage(canvas, 0, 0);
      };
      this.#add(copy, keys, box, alpha);
    }
  }

  invalidate(compose: Compose): void {
    this.#current.delete(compose);
  }

  /** Ends a frame. */
  present(): void {
    this.#presentTarget(0);
    this.#gaps = 0;
    this.#frame++;
  }

  /** The next game composes its layers over the last one's, so a retry paints only what differs. */
  recycleLayers(): void {
    this.#spareLayers = this.#usedLayers.splice(0);
    this.#layers = new WeakMap();
  }

  /** Frees its sprites and layers. It cannot be drawn on again. */
  release(): void {
    this.#pool.release();
  }

  /** The device pixels of a patch. They are rounded, so that neighbours neither overlap nor leave a gap. */
  #pixelsOf(patch: Patch, margin = 0): Patch {
    const seen = this.#isTurning
      ? { ...this.seen({ x: patch.x, y: patch.y + patch.height }), ...turned(patch) }
      : patch;
    const x = Math.round(seen.x * this.unit) - margin;
    const y = Math.round(seen.y * this.#unitY) - margin;
    const width = Math.round((seen.x + seen.width) * this.unit) + margin - x;
    return { x, y, width, height: Math.round((seen.y + seen.height) * this.#unitY) + margin - y };
  }

  #add(source: Source, key: Key, box: Patch, alpha = 1): void {
    this.#target.add(source, key, box, Math.min(1, alpha));
  }

  #layerOf(compose: Compose): DiffedCanvas {
    const known = this.#layers.get(compose);
    if (known && this.#current.has(compose)) return known;
    const layer = known ?? this.#nextLayer();
    this.#layers.set(compose, layer);
    this.#current.add(compose);
    const [outer, gapsBefore] = [this.#target, this.#gaps];
    this.#target = layer;
    compose(this);
    if (!this.#presentTarget(gapsBefore)) this.invalidate(compose);
    this.#target = outer;
    return layer;
  }

  /** Returns whether it is whole. */
  #presentTarget(gapsBefore: number): boolean {
    if (!this.#target.present(this.#gaps > gapsBefore)) this.#gaps++;
    const isWhole = this.#gaps === gapsBefore;
    // A sprite that a `paint` draws is in no key, so its return would change no tile.
    if (!isWhole) this.#target.keys.fill(0);
    return isWhole;
  }

  #nextLayer(): DiffedCanvas {
    const { width, height } = this.#whole;
    const layer =
      this.#spareLayers.shift()?.deref() ??
      new DiffedCanvas(this.#pool.create(width, height), true);
    this.#usedLayers.push(new WeakRef(layer));
    return layer;
  }

  #spriteOf(art: Art, variant: number): Sprite | undefined {
    let variants = this.#sprites.get(art);
    if (!variants) this.#sprites.set(art, (variants = []));
    const sprite = (variants[variant] ??= new Sprite(
      this.#pool,
      Math.ceil(art.width * this.unit),
      Math.ceil(art.height * this.#unitY),
    ));
    return sprite.key ? sprite : this.#paintArt(sprite, art, variant);
  }

  #paintArt(sprite: Sprite, art: Art, variant: number): Sprite | undefined {
    return sprite.paint((ctx) => {
      ctx.scale(this.unit, this.#unitY);
      art.paint(ctx, this.look, variant);
    });
  }
}
