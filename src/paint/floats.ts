import { clamp, type Point } from '../core/math.js';
import { easeOut, overshoot } from './easing.js';
import { drawLabel, labelOf } from './label.js';
import { overlaps, type Patch } from './patches.js';
import type { Surface } from './surface.js';

const SECONDS = 0.9;
const MOST_FLOATS = 40;
/** These are in text sizes. */
const RISE = 1.6;
const LINE_HEIGHT = 1.2;
/** How many lines below or above its place a text looks for room, nearest first. */
const DETOURS = [0, 0.5, 1, 1.5, 2, -1, -1.5, 2.5, 3, -2, -2.5, -3, -4];

interface Float extends Point {
  text: string;
  emphasis: number;
  /** Seconds since it began; negative while it waits. */
  age: number;
  /** Where it comes to rest. */
  rest?: Patch;
}

/** Texts that float up from the playfield, and keep clear of each other. */
export class Floats {
  #active: Float[] = [];

  add({ x, y }: Point, text: string, emphasis: number, delay: number): void {
    if (this.#active.length < MOST_FLOATS) this.#active.push({ x, y, text, emphasis, age: -delay });
  }

  /** Moves on by `seconds` and draws. Returns whether anything is left. */
  draw(surface: Surface, seconds: number): boolean {
    if (!this.#active.length) return false;
    this.#active = this.#active.filter((float) => (float.age += seconds) < SECONDS);
    surface.upright(() => this.#drawUpright(surface));
    return this.#active.length > 0;
  }

  #drawUpright(surface: Surface): void {
    const { calm } = surface.look;
    const usual = Math.max(17 * surface.pixel, surface.field.width / 26);
    const rise = calm ? 0 : usual * RISE;
    for (const float of this.#active) {
      if (float.age < 0) continue;
      const size = usual * float.emphasis;
      const { x, y, width, height } = (float.rest ??= this.#findRoom(surface, float, size, rise));
      const progress = float.age / SECONDS;
      const scale = calm || progress > 0.25 ? 1 : 0.5 + 0.5 * overshoot(progress * 4);
      const at = { x: x + width / 2, y: y + height / 2 + rise * (1 - easeOut(progress)) };
      drawLabel(surface, float.text, at, size, { scale, alpha: (1 - progress) * 3 });
    }
  }

  #findRoom(surface: Surface, float: Float, size: number, rise: number): Patch {
    const { field } = surface;
    const { width } = labelOf(surface, float.text, size);
    const height = size * LINE_HEIGHT;
    const inField = (y: number): number => clamp(y, size * 0.7, field.height - size * 0.7 - rise);
    const seen = surface.seen(float);
    const x = clamp(seen.x - width / 2, 0, field.width - width);
    const places = DETOURS.map((lines) => ({
      x,
      y: inField(inField(seen.y - rise) + lines * height * 1.01) - height / 2,
      width,
      height,
    }));
    const isFree = (place: Patch): boolean =>
      !this.#active.some(({ rest }) => rest && overlaps(rest, place));
    return places.find(isFree) ?? places[0]!;
  }
}
