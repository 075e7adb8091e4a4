// How busy an author's picture is, and its blur.
import { clamp } from '../core/math.js';
import type { Picture } from './look.js';
import { pixelsOf, resized } from './thumbnail.js';

/** A picture is blurred by way of a copy with about this many pixels on its shorter side. */
const BLUR_SIDE = 6;
/** At this many pixels, one is about a third of a piece: the size of detail that distracts. */
const DETAIL_SIDE = 48;
/** The mean step from one such pixel to the next, out of 255, in a calm picture and a busy one. */
const STEP = { calm: 4, busy: 14 };
/** Another site's image cannot be read, and is taken to be fairly busy. */
const UNKNOWN_BUSTLE = 0.7;

interface Study {
  blur: Picture;
  /** From 0 for a calm picture to 1 for a busy one. */
  bustle: number;
}

const studies = new WeakMap<Picture, Study>();

const scaledBy = (picture: Picture, scale: number): Picture =>
  resized(picture, { width: picture.width * scale, height: picture.height * scale });

/** By halves, so that every pixel counts in every browser. */
function shrunk(picture: Picture, side: number): Picture {
  const scale = side / Math.min(picture.width, picture.height);
  const copy = scaledBy(picture, clamp(scale, 0.5, 1));
  return scale < 0.5 && copy !== picture ? shrunk(copy, side) : copy;
}

function bustleOf(small: Picture): number {
  const pixels = pixelsOf(small);
  if (!pixels) return UNKNOWN_BUSTLE;
  const below = 4 * small.width;
  let sum = 0;
  for (let at = 0; at < pixels.length - below; at++) {
    sum += Math.abs(pixels[at]! - pixels[at + 4]!) + Math.abs(pixels[at]! - pixels[at + below]!);
  }
  // Two neighbours, and three colours in each four channels.
  const step = sum / (1.5 * pixels.length);
  return clamp((step - STEP.calm) / (STEP.busy - STEP.calm), 0, 1);
}

/** Safari's canvas has no blur, so the picture is shrunk and grown again. */
export function studyOf(picture: Picture): Study {
  if (!studies.has(picture)) {
    const small = shrunk(picture, DETAIL_SIDE);
    const blur = [2, 2, 2].reduce(scaledBy, shrunk(small, BLUR_SIDE));
    studies.set(picture, { blur, bustle: bustleOf(small) });
  }
  return studies.get(picture)!;
}
