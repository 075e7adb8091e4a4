import { createLook } from '../../src/paint/look.ts';

export const look = createLook({
  theme: 'dark',
  colors: [],
  pieces: [],
  symbols: true,
  font: 'sans-serif',
  calm: false,
});

export function surfaceOn(Kind, field, width) {
  const height = Math.round((width * field.height) / field.width);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Otherwise a browser may change rasterisers once it sees the pixels being read.
  canvas.getContext('2d', { willReadFrequently: true });
  return { canvas, surface: new Kind(canvas, field, look, 1) };
}

/** How many pixels differ by more than `tolerance` in some channel. */
export function differingPixels(one, other, tolerance) {
  const [a, b] = [one, other].map(
    (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data,
  );
  const differs = (index) => Math.abs(a[index] - b[index]) > tolerance;
  let count = 0;
  for (let i = 0; i < a.length; i += 4) {
    if (differs(i) || differs(i + 1) || differs(i + 2) || differs(i + 3)) count++;
  }
  return count;
}
