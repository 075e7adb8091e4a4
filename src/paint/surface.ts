import type { Size } from '../core/math.js';
import type { Context } from './brush.js';
import type { Look } from './look.js';

/** Paints in field units. */
export type Paint = (ctx: Context, look: Look) => void;

/** A picture that is painted once for each size, look and variant, and then only copied. */
export interface Art extends Size {
  /** Paints in field units, with the origin in the middle. */
  paint(ctx: Context, look: Look, variant: number): void;
}

/** Draws a layer with the surface's own methods. */
export type Compose = (surface: Surface) => void;

export interface Pose {
  scale?: number;
  /** Wider and lower above 0, narrower and taller below. */
  squash?: number;
  /** In radians, clockwise. */
  rotation?: number;
  alpha?: number;
}

/** A sprite's latest rotation, and a copy that is turned by `painted`. */
interface Turned {
  rotation: number;
  painted?: number;
  image?: HTMLCanvasElement;
}

/** Draws on the playfield in the game's own units, and caches what is costly to paint. */
export class Surface {
  readonly #ctx: Context;
  readonly #cache = new WeakMap<Art | Compose, HTMLCanvasElement[]>();
  readonly #turned = new WeakMap<HTMLCanvasElement, Turned>();
  readonly #stale = new Set<Compose>();
  /** Where drawing goes: the playfield, or the layer that is being painted. */
  #target: Context;
  /** Device pixels to a unit. The two differ by rounding, so that cells divide the canvas evenly. */
  readonly unit: number;
  readonly #unitY: number;

  constructor(
    canvas: HTMLCanvasElement,
    readonly field: Size,
    readonly look: Look,
    /** Device pixels to a CSS pixel. */
    readonly density: number,
  ) {
    this.#target = this.#ctx = canvas.getContext('2d')!;
    this.unit = canvas.width / field.width;
    this.#unitY = canvas.height / field.height;
  }

  /** The length of a CSS pixel in field units, for text and lines that must stay legible. */
  get pixel(): number {
    return this.density / this.unit;
  }

  /** Draws a sprite centred on a point. Without a pose it is a plain copy at whole pixels. */
  sprite(art: Art, variant: number, x: number, y: number, pose?: Pose): void {
    const image = this.#imageOf(art, variant);
    const ctx = this.#target;
    if (!pose) return this.#copy(image, x, y);

    const { scale = 1, squash = 0, rotation = 0, alpha = 1 } = pose;
    if (scale <= 0 || alpha <= 0) return;
    ctx.globalAlpha = Math.min(1, alpha);
    const ready = scale === 1 && !squash && (rotation ? this.#turn(image, rotation) : image);
    if (ready) {
      this.#copy(ready, x, y);
    } else {
      ctx.translate(Math.round(x * this.unit), Math.round(y * this.#unitY));
      ctx.rotate(rotation);
      ctx.scale(scale * (1 + squash), scale * (1 - squash));
      ctx.drawImage(image, -image.width / 2, -image.height / 2);
      ctx.resetTransform();
    }
    ctx.globalAlpha = 1;
  }

  /** Paints directly, for the few things that differ in every frame. */
  paint(paint: Paint): void {
    const ctx = this.#target;
    ctx.save();
    ctx.scale(this.unit, this.#unitY);
    paint(ctx, this.look);
    ctx.restore();
  }

  /**
   * Copies a field-sized picture, which `compose` draws the first time and after each
   * `invalidate`. The function is the cache's key, so keep it the same one.
   */
  layer(compose: Compose): void {
    const { width, height } = this.#ctx.canvas;
    let [image] = this.#cache.get(compose) ?? [];
    const isStale = this.#stale.delete(compose);
    if (!image || isStale) {
      image ??= this.#createImage(width, height);
      this.#cache.set(compose, [image]);
      const outer = this.#target;
      this.#target = image.getContext('2d')!;
      this.#target.clearRect(0, 0, width, height);
      compose(this);
      this.#target = outer;
    }
    this.#target.drawImage(image, 0, 0);
  }

  invalidate(compose: Compose): void {
    this.#stale.add(compose);
  }

  #copy(image: HTMLCanvasElement, x: number, y: number): void {
    const left = Math.round(x * this.unit - image.width / 2);
    this.#target.drawImage(image, left, Math.round(y * this.#unitY - image.height / 2));
  }

  /** Turning is dear, so a sprite that keeps its angle for a second frame is turned once and kept. */
  #turn(image: HTMLCanvasElement, rotation: number): HTMLCanvasElement | undefined {
    const turned = this.#turned.get(image) ?? { rotation: 0 };
    const isHeld = turned.rotation === rotation;
    turned.rotation = rotation;
    this.#turned.set(image, turned);
    if (!isHeld) return undefined;
    if (turned.painted !== rotation) {
      const radius = Math.ceil(Math.hypot(image.width, image.height) / 2);
      const ctx = (turned.image ??= this.#createImage(2 * radius, 2 * radius)).getContext('2d')!;
      ctx.resetTransform();
      ctx.clearRect(0, 0, 2 * radius, 2 * radius);
      ctx.translate(radius, radius);
      ctx.rotate((turned.painted = rotation));
      ctx.drawImage(image, -image.width / 2, -image.height / 2);
    }
    return turned.image;
  }

  #imageOf(art: Art, variant: number): HTMLCanvasElement {
    let variants = this.#cache.get(art);
    if (!variants) this.#cache.set(art, (variants = []));
    return (variants[variant] ??= this.#paintArt(art, variant));
  }

  #paintArt(art: Art, variant: number): HTMLCanvasElement {
    const image = this.#createImage(art.width * this.unit, art.height * this.#unitY);
    const ctx = image.getContext('2d')!;
    ctx.setTransform(this.unit, 0, 0, this.#unitY, image.width / 2, image.height / 2);
    art.paint(ctx, this.look, variant);
    return image;
  }

  #createImage(width: number, height: number): HTMLCanvasElement {
    const image = this.#ctx.canvas.ownerDocument.createElement('canvas');
    image.width = Math.ceil(width);
    image.height = Math.ceil(height);
    return image;
  }
}
