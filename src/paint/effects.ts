import { range, type Size } from '../core/math.js';
import { disc, FULL_CIRCLE, outline, slab, type Context } from './brush.js';
import { css, shade } from './color.js';
import { easeOut } from './easing.js';
import { Floats } from './floats.js';
import { colorOf, type Look } from './look.js';
import { around, type Patch } from './patches.js';
import type { Surface } from './surface.js';

const MAX_EFFECTS = 80;
/** In seconds, and in sizes of the piece that burst. */
const SPARK_LIFE = 0.6;
const SPARK_REACH = 1.5;
const SPARK_FALL = 0.8;
const SPARK_RADIUS = 0.14;

interface Effect {
  /** Seconds since it began; negative while it waits. */
  age: number;
  life: number;
  /** What it stays within, if not the whole field. */
  area?: Patch;
  /** Whether it keeps to the screen's up and down when the field is turned. */
  isUpright?: boolean;
  paint(ctx: Context, look: Look, progress: number, field: Size): void;
}

interface Spark {
  /** How far it flies. */
  reachX: number;
  reachY: number;
  radius: number;
  /** How much sooner than its burst it is gone. */
  haste: number;
  fill?: string;
}

export interface Burst {
  count?: number;
  /** The size of the piece that burst, in field units. */
  size?: number;
  delay?: number;
}

const spread = (min: number, max: number): number => min + Math.random() * (max - min);

function createSpark(size: number): Spark {
  const direction = spread(0, FULL_CIRCLE);
  const reach = spread(0.4, 1) * SPARK_REACH * size;
  return {
    reachX: Math.cos(direction) * reach,
    reachY: Math.sin(direction) * reach,
    radius: spread(0.4, 1) * SPARK_RADIUS * size,
    haste: spread(1, 1.7),
  };
}

/** Short-lived decoration over a game's picture. Colours are palette positions; 0 is the text's. */
export class Effects {
  #active: Effect[] = [];
  readonly #floats = new Floats();

  /** Particles that fly out from a point and fall. */
  burst(x: number, y: number, color: number, { count = 6, size = 1, delay = 0 }: Burst = {}): void {
    const sparks = range(1, count).map(() => createSpark(size));
    const ends = sparks.map(({ reachX, reachY }) => ({ x: x + reachX, y: y + reachY }));
    const area = around(SPARK_RADIUS * size, { x, y }, ...ends);
    area.height += SPARK_FALL * size;
    this.#add(delay, SPARK_LIFE, area, (ctx, look, overall) => {
      for (const spark of sparks) {
        const progress = overall * spark.haste;
        if (progress >= 1) continue;
        const [flown, fallen] = [easeOut(progress), progress * progress];
        disc(
          ctx,
          x + spark.reachX * flown,
          y + spark.reachY * flown + size * SPARK_FALL * fallen,
          spark.radius * (1 - fallen),
          (spark.fill ??= shade(colorOf(look, color), spread(-0.1, 0.4))),
        );
      }
    });
  }

  /** A ring that widens to `radius` and fades. */
  ring(x: number, y: number, color: number, radius: number, delay = 0): void {
    this.#add(delay, 0.4, around(radius * 1.03, { x, y }), (ctx, look, progress) => {
      ctx.beginPath();
      ctx.arc(x, y, radius * (0.3 + 0.7 * easeOut(progress)), 0, FULL_CIRCLE);
      outline(ctx, radius * 0.12 * (1 - progress), css(colorOf(look, color), 1 - progress));
    });
  }

  /** Text that floats up, and stays under reduced motion. An `emphasis` above 1 makes it larger. */
  float(x: number, y: number, text: string, emphasis = 1, delay = 0): void {
    this.#floats.add({ x, y }, text, emphasis, delay);
  }

  /** Paper thrown up from the bottom corners. */
  confetti(count: number): void {
    const scraps = range(1, count).map(() => ({
      reach: spread(0.1, 0.75),
      peak: spread(0.45, 1),
      spin: spread(-12, 12),
      share: spread(0.018, 0.03),
      haste: spread(1, 1.4),
    }));
    const paint: Effect['paint'] = (ctx, look, overall, { width, height }) =>
      scraps.forEach(({ reach, peak, spin, share, haste }, index) => {
        const progress = overall * haste;
        if (progress >= 1) return;
        const size = Math.max(width, height) * share;
        const flown = width * reach * easeOut(progress);
        const lift = height * peak * (easeOut(progress * 1.5) - 0.6 * progress ** 3);
        ctx.save();
        ctx.translate(index % 2 ? width - flown : flown, height - lift);
        ctx.rotate(spin * progress);
        ctx.globalAlpha = Math.min(1, 4 - 4 * progress);
        const depth = size * 0.6 * Math.abs(Math.cos(spin * progress * 1.7));
        slab(
          ctx,
          -size / 2,
          -depth / 2,
          size,
          depth,
          0,
          css(colorOf(look, 1 + ((index >> 1) % 6))),
        );
        // Without an edge it would be lost among pieces of the same colours.
        outline(ctx, size * 0.09, '#fff');
        ctx.restore();
      });
    // A celebration is never crowded out.
    this.#active.push({ age: 0, life: 1.3, isUpright: true, paint });
  }

  /** Moves on by `seconds` and draws. Returns whether anything is left. */
  draw(surface: Surface, seconds: number): boolean {
    if (this.#active.length) {
      const { calm } = surface.look;
      this.#active = this.#active.filter(
        (effect) => !calm && (effect.age += seconds) < effect.life,
      );
    }
    for (const effect of this.#active) {
      const progress = effect.age / effect.life;
      if (progress < 0) continue;
      const draw = (): void => {
        const { field } = surface;
        surface.paint((ctx, look) => effect.paint(ctx, look, progress, field), effect.area);
      };
      if (effect.isUpright) surface.upright(draw);
      else draw();
    }
    return this.#floats.draw(surface, seconds) || this.#active.length > 0;
  }

  #add(delay: number, life: number, area: Patch, paint: Effect['paint']): void {
    if (this.#active.length < MAX_EFFECTS) this.#active.push({ age: -delay, life, area, paint });
  }
}
