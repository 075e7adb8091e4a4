import { disc, INK, outline, radial } from '../../paint/brush.js';
import { css, isDark, mix, WHITE, type Rgb } from '../../paint/color.js';
import { around, type Patch } from '../../paint/patches.js';
import type { Art, Surface } from '../../paint/surface.js';
import { BEAM_RADIUS, pointOn, type Half } from './line.js';

/** The cells that the halves would fill. */
export function laneOf(halves: readonly Half[]): Patch {
  return around(0.5, halves[0]!, ...halves.map((half) => pointOn(half, half.reach)));
}

/** The halves as one glowing beam, each `lag` cells short of its length. */
export function drawBeam(
  surface: Surface,
  color: Rgb,
  halves: readonly Half[],
  { lag = 0, alpha = 1 },
): void {
  const tips = halves.map((half) => pointOn(half, Math.max(0, half.length - lag)));
  const within = (radius: number): Patch => around(radius * BEAM_RADIUS, halves[0]!, ...tips);
  // Plain boxes cost half as much as round ones.
  surface.fill(color, 0.25 * alpha, within(1.6));
  surface.fill(color, alpha, within(1));
  surface.fill(mix(color, WHITE, 0.85), alpha, within(0.35));
}

/** A knob with an arrow above and below. Variant 1 is for a cell that is already solid. */
export const KNOB: Art = {
  width: 1,
  height: 2.4,
  paint(ctx, { accent, text }, isSolid) {
    const color = isSolid ? text : accent;
    const rim = isDark(color) ? '#fff' : INK;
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
  },
};

/** The bright head of a growing half. */
export const SPARK: Art = {
  width: 2,
  height: 2,
  paint(ctx, { accent }) {
    disc(ctx, 0, 0, 1, radial(ctx, 0, 0, 1, css(accent), css(accent, 0.45), css(accent, 0)));
    disc(ctx, 0, 0, BEAM_RADIUS, '#fff');
  },
};
