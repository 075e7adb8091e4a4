import { range } from '../core/math.js';
import { createArtCache } from './art-cache.js';
import { disc, FULL_CIRCLE, outline } from './brush.js';
import { css, shade } from './color.js';
import { throwConfetti } from './confetti.js';
import { newKey } from './diffed-canvas.js';
import { easeOut } from './easing.js';
import { Floats } from './floats.js';
import { colorOf } from './look.js';
import { around } from './patches.js';
import { spread } from './spread.js';
import type { Art, Paint, Surface } from './surface.js';

const MAX_EFFECTS = 80;
const RING_LIFE = 0.3;
/** In seconds, and in sizes of the piece that burst. */
const SPARK_LIFE = 0.6;
const SPARK_REACH = 1.5;
const SPARK_FALL = 0.8;
const SPARK_RADIUS = 0.14;
/** A spark shrinks and lightens in steps, since copying a sprite costs half as much as scaling it. */
const SPARK_STEPS = 4;
const SPARK_LIGHTENING = 0.12;

interface Effect {
  /** Seconds since it began; negative while it waits. */
  age: number;
  life: number;
  draw: (surface: Surface, progress: number) => void;
}

export interface Burst {
  count?: number;
  /** The size of the piece that burst, in field units. */
  size?: number;
  delay?: number;
}

const sparkArts = createArtCache(8);

/** A spark of a piece of this size. The variant is the colour plus ten times the step. */
function createSparkArt(size: number): Art {
  const radius = SPARK_RADIUS * size;
  return {
    width: 2.2 * radius,
    height: 2.2 * radius,
    paint(ctx, look, variant) {
      const color = colorOf(look, variant % 10);
      const step = Math.floor(variant / 10);
      disc(
        ctx,
        0,
        0,
        radius * (1 - step / (SPARK_STEPS + 1)),
        shade(color, step * SPARK_LIGHTENING),
      );
    },
  };
}

/** The effects that are under way. */
export class Decorations {
  #active: Effect[] = [];
  readonly #floats = new Floats();

  burst(x: number, y: number, color: number, { count = 6, size = 1, delay = 0 }: Burst = {}): void {
    const sparks = range(1, count).map(() => ({
      direction: spread(0, FULL_CIRCLE),
      reach: spread(0.4, 1) * SPARK_REACH * size,
      scale: spread(0.5, 1),
      // How much sooner than its burst it is gone.
      haste: spread(1, 1.7),
    }));
    this.#add(delay, SPARK_LIFE, (surface, overall) => {
      const art = sparkArts(surface, size, () => createSparkArt(size));
      for (const { direction, reach, scale, haste } of sparks) {
        const fallen = (overall * haste) ** 2;
        const step = Math.round((1 - scale * (1 - fallen)) * (SPARK_STEPS + 1));
        if (step >= SPARK_STEPS) continue;
        const flown = reach * easeOut(overall * haste);
        surface.sprite(
          art,
          (color % 10) + 10 * step,
          x + Math.cos(direction) * flown,
          y + Math.sin(direction) * flown + size * SPARK_FALL * fallen,
        );
      }
    });
  }

  ring(x: number, y: number, color: number, radius: number, delay = 0): void {
    const key = newKey();
    this.#add(delay, RING_LIFE, (surface, progress) => {
      const paint: Paint = (ctx, look) => {
        ctx.beginPath();
        ctx.arc(x, y, radius * (0.3 + 0.7 * easeOut(progress)), 0, FULL_CIRCLE);
        outline(ctx, radius * 0.12 * (1 - progress), css(colorOf(look, color), 1 - progress));
      };
      surface.paint(paint, around(radius * 1.03, { x, y }), [key, progress * 1e3]);
    });
  }

  float(x: number, y: number, text: string, emphasis = 1, delay = 0): void {
    this.#floats.add({ x, y }, text, emphasis, delay);
  }

  confetti(count: number): void {
    // A celebration is never crowded out.
    this.#active.push({ age: 0, life: 1.3, draw: throwConfetti(count) });
  }

  draw(surface: Surface, seconds: number): boolean {
    if (this.#active.length) {
      const { calm } = surface.look;
      this.#active = this.#active.filter(
        (effect) => !calm && (effect.age += seconds) < effect.life,
      );
    }
    for (const { age, life, draw } of this.#active) if (age >= 0) draw(surface, age / life);
    return this.#floats.draw(surface, seconds) || this.#active.length > 0;
  }

  #add(delay: number, life: number, draw: Effect['draw']): void {
    if (this.#active.length < MAX_EFFECTS) this.#active.push({ age: -delay, life, draw });
  }
}
