import { range, type Size } from '../core/math.js';
import type { Context } from './brush.js';
import { css } from './color.js';
import { newKey } from './diffed-canvas.js';
import { easeOut } from './easing.js';
import { colorOf, type Look } from './look.js';
import { spread } from './spread.js';
import type { Surface } from './surface.js';

/** Paper thrown up from the bottom corners. Returns a way to draw it as it goes from 0 to 1. */
export function throwConfetti(count: number): (surface: Surface, progress: number) => void {
  const scraps = range(1, count).map(() => ({
    reach: spread(0.1, 0.75),
    peak: spread(0.45, 1),
    spin: spread(-12, 12),
    share: spread(0.018, 0.03),
    haste: spread(1, 1.4),
  }));
  const paint = (ctx: Context, look: Look, overall: number, { width, height }: Size): void =>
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
      // Without an edge it would be lost among pieces of the same colours.
      const edge = size * 0.09;
      ctx.fillStyle = '#fff';
      ctx.fillRect(-(size + edge) / 2, -(depth + edge) / 2, size + edge, depth + edge);
      ctx.fillStyle = css(colorOf(look, 1 + ((index >> 1) % 6)));
      ctx.fillRect((edge - size) / 2, (edge - depth) / 2, size - edge, Math.max(0, depth - edge));
      ctx.restore();
    });
  const key = newKey();
  return (surface, progress) =>
    surface.upright(() => {
      const { field } = surface;
      surface.paint((ctx, look) => paint(ctx, look, progress, field), undefined, [
        key,
        progress * 1e3,
      ]);
    });
}
