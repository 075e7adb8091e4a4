import type { Size } from '../core/math.js';
import { smoothly, type Context } from './brush.js';
import type { Picture } from './look.js';
import type { Patch } from './patches.js';

/** Enough for a piece on the smallest board, filling a sharp screen. */
const SIDE = 512;
/** The same for a backdrop, of any shape. */
const BACKDROP = { pixels: 2_000_000, side: 4096 };
/** The room in which an image with no size is searched for what it draws. */
const PAGE = { width: 2048, height: 1024 };

/** An SVG with neither size nor `viewBox` is given 300×150 by some browsers, and nothing by others. */
export function hasNoSize({ naturalWidth, naturalHeight }: HTMLImageElement): boolean {
  return !naturalWidth || !naturalHeight || (naturalWidth === 300 && naturalHeight === 150);
}

function blankCanvas(image: Picture, { width, height }: Size): Context | null {
  const canvas = Object.assign(image.ownerDocument.createElement('canvas'), { width, height });
  // Kept off the GPU, where a phone may lose it.
  return canvas.getContext('2d', { willReadFrequently: true });
}

function fitted({ width, height }: Size): Size {
  const scale = SIDE / Math.max(width, height);
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

/** A smoothed copy at another size. With no canvas memory for it, the picture stands for itself. */
export function resized(picture: Picture, { width, height }: Size): Picture {
  const ctx = blankCanvas(picture, { width: Math.ceil(width), height: Math.ceil(height) });
  if (!ctx) return picture;
  smoothly(ctx).drawImage(picture, 0, 0, ctx.canvas.width, ctx.canvas.height);
  return ctx.canvas;
}

function sizeOf(image: HTMLImageElement): Size {
  return { width: image.naturalWidth || SIDE, height: image.naturalHeight || SIDE };
}

/** A copy that can cover a screen. Only a drawing gains from being enlarged. */
export function posterOf(image: HTMLImageElement, isBitmap: boolean): Picture {
  const { width, height } = sizeOf(image);
  const scale = Math.min(
    isBitmap ? 1 : Infinity,
    Math.sqrt(BACKDROP.pixels / (width * height)),
    BACKDROP.side / Math.max(width, height),
  );
  return resized(image, { width: width * scale, height: height * scale });
}

/**
 * A small copy of an image. Drawn plainly, a photo is decoded at about this size; drawn with a
 * shadow, as pieces are, it would be decoded whole and kept.
 */
export function thumbnailOf(image: HTMLImageElement): Picture {
  return resized(image, fitted(sizeOf(image)));
}

/** Red, green, blue and alpha of each pixel. With another site's image, they cannot be read. */
export function pixelsOf(copy: Picture): Uint8ClampedArray | undefined {
  const ctx = 'getContext' in copy ? copy.getContext('2d') : null;
  try {
    return ctx?.getImageData(0, 0, copy.width, copy.height).data;
  } catch {
    return undefined;
  }
}

/** The part of a copy that has been drawn on. */
export function inkIn(copy: Picture): Patch | undefined {
  const { width, height } = copy;
  const pixels = pixelsOf(copy);
  if (!pixels) return undefined;
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!pixels[4 * (y * width + x) + 3]) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return right ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

function cutOut(page: Context, image: HTMLImageElement, ink: Patch): Picture | undefined {
  const { width, height } = fitted(ink);
  const ctx = blankCanvas(image, { width, height });
  ctx?.drawImage(page.canvas, ink.x, ink.y, ink.width, ink.height, 0, 0, width, height);
  return ctx?.canvas;
}

/** Draws the ink again at full size, so that it is sharp. Firefox does not enlarge it. */
function sharpened(page: Context, image: HTMLImageElement, ink: Patch): Picture | undefined {
  const scale = SIDE / Math.max(ink.width, ink.height);
  if (scale <= 1) return undefined;
  // On the same page, since Chromium lays such an image out to the size of the canvas.
  page.clearRect(0, 0, PAGE.width, PAGE.height);
  page.scale(scale, scale);
  page.drawImage(image, -ink.x, -ink.y, PAGE.width, PAGE.height);
  const larger = inkIn(page.canvas);
  return larger && larger.width > ink.width ? cutOut(page, image, larger) : undefined;
}

/** A small copy of just what an image draws, if that can be found. */
export function croppedThumbnailOf(image: HTMLImageElement): Picture | undefined {
  const page = blankCanvas(image, PAGE);
  if (!page) return undefined;
  page.drawImage(image, 0, 0, PAGE.width, PAGE.height);
  const ink = inkIn(page.canvas);
  const rough = ink && cutOut(page, image, ink);
  const sharp = ink && sharpened(page, image, ink);
  // Safari is slow to free a canvas by itself.
  page.canvas.width = 0;
  return sharp ?? rough;
}
