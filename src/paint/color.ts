import { lerp } from '../core/math.js';

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

export const WHITE: Rgb = [255, 255, 255];
export const BLACK: Rgb = [0, 0, 0];
const SHADOW: Rgb = [16, 8, 36];

export function fromHex(hex: string): Rgb {
  const value = parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function css(color: Rgb, alpha = 1): string {
  return `rgba(${Math.round(color[0])},${Math.round(color[1])},${Math.round(color[2])},${alpha})`;
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

/** Lighter for an `amount` up to 1, darker for one down to -1. */
export function shade(color: Rgb, amount: number, alpha = 1): string {
  return css(amount > 0 ? mix(color, WHITE, amount) : darken(color, -amount), alpha);
}

/** Deepens the colour as it dims, so that yellow turns amber and not olive. */
export function darken(color: Rgb, amount: number): Rgb {
  const peak = Math.max(1, ...color);
  const dim = (channel: number): number => channel * (channel / peak) ** (amount * 1.6);
  return mix([dim(color[0]), dim(color[1]), dim(color[2])], SHADOW, amount);
}

/** Relative luminance, as WCAG defines it. */
export function luminance(color: Rgb): number {
  const linear = (channel: number): number =>
    channel <= 10.3 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(color[0]) + 0.7152 * linear(color[1]) + 0.0722 * linear(color[2]);
}

export function contrast(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Whether white reads better on it than black. */
export function isDark(color: Rgb): boolean {
  return contrast(color, WHITE) > contrast(color, BLACK);
}

/** The colour, made as much lighter or darker as text needs in order to be read on `paper`. */
export function legibleOn(paper: Rgb, color: Rgb): Rgb {
  let ink = color;
  for (let step = 1; step <= 10 && contrast(ink, paper) < 4.5; step++) {
    ink = mix(color, isDark(paper) ? WHITE : BLACK, step / 10);
  }
  return ink;
}

export function difference(a: Rgb, b: Rgb): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
