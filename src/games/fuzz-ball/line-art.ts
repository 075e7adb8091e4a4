import type { Point } from '../../core/math.js';
import { disc, outline, radial, type Context } from '../../paint/brush.js';
import { css, isDark, shade, type Rgb } from '../../paint/color.js';
import type { Art } from '../../paint/surface.js';
import { BEAM_RADIUS, pointOn, type Half } from './line.js';

function trace(ctx: Context, half: Half, from: number, to: number): void {
  const [start, end] = [pointOn(half, from), pointOn(half, to)];
  ctx.moveTo(start.x, start.y);
  // A stroke of no length would not get its round ends in every browser.
  ctx.lineTo(end.x + 1e-3, end.y);
}

/** The halves as one glowing beam, each `lag` cells short of its length. */
export function paintBeam(ctx: Context, color: Rgb, halves: readonly Half[], lag = 0): void {
  ctx.beginPath();
  for (const half of halves) trace(ctx, half, 0, Math.max(0, half.length - lag));
  outline(ctx, BEAM_RADIUS * 4, css(color, 0.22));
  outline(ctx, BEAM_RADIUS * 2, css(color));
  outline(ctx, BEAM_RADIUS * 0.7, shade(color, 0.85));
}

/** The cells that the halves would fill. */
export function paintLane(ctx: Context, fill: string, halves: readonly Half[]): void {
  const ends = halves.flatMap((half) => [half, pointOn(half, half.reach)]);
  const [xs, ys] = [ends.map(({ x }) => x), ends.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  ctx.fillStyle = fill;
  ctx.fillRect(left - 0.5, top - 0.5, Math.max(...xs) - left + 1, Math.max(...ys) - top + 1);
}

/** A knob with an arrow to either side. It points up and down until it is turned. */
export function paintKnob(ctx: Context, color: Rgb, at: Point, size: number, turn: number): void {
  const rim = isDark(color) ? '#fff' : '#1d1838';
  ctx.translate(at.x, at.y);
  ctx.rotate(turn);
  ctx.scale(size, size);
  ctx.beginPath();
  for (const side of [-1, 1]) {
    ctx.moveTo(-0.3, side * 0.68);
    ctx.lineTo(0, side);
    ctx.lineTo(0.3, side * 0.68);
  }
  outline(ctx, 0.3, rim);
  outline(ctx, 0.17, css(color));
  disc(ctx, 0, 0, 0.3, css(color));
  outline(ctx, 0.08, rim);
}

/** The bright head of a growing half. */
export const SPARK: Art = {
  width: 2,
  height: 2,
  paint(ctx, { accent }) {
    disc(ctx, 0, 0, 1, radial(ctx, 0, 0, 1, css(accent), css(accent, 0.45), css(accent, 0)));
    disc(ctx, 0, 0, BEAM_RADIUS, '#fff');
  },
};
