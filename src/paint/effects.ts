import type { Size } from '../core/math.js';
import { disc, FULL_CIRCLE, outline, type Context } from './brush.js';
import { css, shade } from './color.js';
import { easeOut, overshoot } from './easing.js';
import { drawLabel } from './label.js';
import { colorOf, type Look } from './look.js';
import type { Surface } from './surface.js';

const MAX_EFFECTS = 160;

interface Effect {
  /** Seconds since it began; negative while it waits. */
  age: number;
  life: number;
  paint?(ctx: Context, surface: Surface, progress: number): void;
  /** Text goes on top, and stays under reduced motion. */
  label?(surface: Surface, progress: number): void;
}

export interface Burst {
  count?: number;
  /** The size of the piece that burst, in field units. */
  size?: number;
  delay?: number;
}

const spread = (min: number, max: number): number => min + Math.random() * (max - min);

/** Short-lived decoration over a game's picture. Colours are palette positions; 0 is the text's. */
export class Effects {
  #active: Effect[] = [];

  /** Particles that fly out from a point and fall. */
  burst(x: number, y: number, color: number, { count = 6, size = 1, delay = 0 }: Burst = {}): void {
    for (let i = 0; i < count && this.#active.length < MAX_EFFECTS; i++) {
      const direction = spread(0, FULL_CIRCLE);
      const reach = spread(0.6, 1.5) * size;
      const radius = spread(0.06, 0.14) * size;
      const tint = spread(-0.1, 0.4);
      this.#active.push({
        age: -delay,
        life: spread(0.35, 0.6),
        paint(ctx, { look }, progress) {
          const flown = reach * easeOut(progress);
          const fallen = size * 0.8 * progress * progress;
          disc(
            ctx,
            x + Math.cos(direction) * flown,
            y + Math.sin(direction) * flown + fallen,
            radius * (1 - progress * progress),
            shade(colorOf(look, color), tint),
          );
        },
      });
    }
  }

  /** A ring that widens to `radius` and fades. */
  ring(x: number, y: number, color: number, radius: number, delay = 0): void {
    if (this.#active.length >= MAX_EFFECTS) return;
    this.#active.push({
      age: -delay,
      life: 0.4,
      paint(ctx, { look }, progress) {
        ctx.beginPath();
        ctx.arc(x, y, radius * (0.3 + 0.7 * easeOut(progress)), 0, FULL_CIRCLE);
        outline(ctx, radius * 0.12 * (1 - progress), css(colorOf(look, color), 1 - progress));
      },
    });
  }

  /** Text that floats up. An `emphasis` above 1 makes it larger. */
  float(x: number, y: number, text: string, emphasis = 1, delay = 0): void {
    if (this.#active.length >= 2 * MAX_EFFECTS) return;
    this.#active.push({
      age: -delay,
      life: 0.9,
      label(surface, progress) {
        const { calm } = surface.look;
        const size = Math.max(17 * surface.pixel, surface.field.width / 26) * emphasis;
        const rise = calm ? 0 : size * 1.6 * easeOut(progress);
        const scale = calm || progress > 0.25 ? 1 : 0.5 + 0.5 * overshoot(progress * 4);
        drawLabel(surface, text, { x, y: y - rise }, size, { scale, alpha: (1 - progress) * 3 });
      },
    });
  }

  /** Paper thrown up from the bottom corners. */
  confetti({ width, height }: Size, count: number): void {
    for (let i = 0; i < count; i++) {
      const side = i % 2;
      const reach = spread(0.1, 0.75) * width * (side ? -1 : 1);
      const peak = spread(0.45, 1) * height;
      const spin = spread(-12, 12);
      const size = Math.max(width, height) * spread(0.012, 0.02);
      this.#active.push({
        age: -spread(0, 0.15),
        life: spread(0.9, 1.25),
        paint(ctx, { look }, progress) {
          const lift = peak * (easeOut(progress * 1.5) - 0.6 * progress ** 3);
          ctx.save();
          ctx.translate(side * width + reach * easeOut(progress), height - lift);
          ctx.rotate(spin * progress);
          ctx.fillStyle = confettiColor(look, i, progress);
          ctx.fillRect(-size / 2, 0, size, size * 0.7 * Math.cos(spin * progress * 1.7));
          ctx.restore();
        },
      });
    }
  }

  /** Moves on by `seconds` and draws. Returns whether anything is left. */
  draw(surface: Surface, seconds: number): boolean {
    if (!this.#active.length) return false;
    this.#active = this.#active.filter(
      (effect) => (effect.age += seconds) < effect.life && (!!effect.label || !surface.look.calm),
    );
    const begun = this.#active.filter(({ age }) => age >= 0);
    surface.paint((ctx) => {
      for (const effect of begun) effect.paint?.(ctx, surface, effect.age / effect.life);
    });
    for (const effect of begun) effect.label?.(surface, effect.age / effect.life);
    return this.#active.length > 0;
  }
}

function confettiColor(look: Look, index: number, progress: number): string {
  return css(colorOf(look, 1 + ((index >> 1) % 6)), Math.min(1, (1 - progress) * 4));
}
