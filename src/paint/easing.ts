import { clamp } from '../core/math.js';

// Each takes progress from 0 to 1, and holds its end values outside that range.

export function easeOut(progress: number): number {
  return 1 - (1 - clamp(progress, 0, 1)) ** 3;
}

export function easeInOut(progress: number): number {
  const t = clamp(progress, 0, 1);
  return t * t * (3 - 2 * t);
}

/** Passes 1 a little before it settles there. */
export function overshoot(progress: number): number {
  const t = clamp(progress, 0, 1) - 1;
  return 1 + t * t * (2.7 * t + 1.7);
}

/** Swings either side of 0 and dies away. */
export function wobble(progress: number, swings: number): number {
  const t = clamp(progress, 0, 1);
  return Math.sin(t * swings * Math.PI) * (1 - t);
}
