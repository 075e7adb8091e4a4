// The author's own backdrop, in place of a game's scenery.
import { clamp } from '../core/math.js';
import { outline, smoothly, type Context } from './brush.js';
import { css } from './color.js';
import type { Look, Picture } from './look.js';
import type { Patch } from './patches.js';
import { fillArea, paintShadow, type Surroundings } from './scenery.js';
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
function studyOf(picture: Picture): Study {
  if (!studies.has(picture)) {
    const small = shrunk(picture, DETAIL_SIDE);
    const blur = [2, 2, 2].reduce(scaledBy, shrunk(small, BLUR_SIDE));
    studies.set(picture, { blur, bustle: bustleOf(small) });
  }
  return studies.get(picture)!;
}

/** Fills an area with the middle of a picture. `copy` is the picture at any size. */
function cover(ctx: Context, area: Patch, picture: Picture, copy = picture): void {
  const scale = Math.max(area.width / picture.width, area.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const [x, y] = [area.x + (area.width - width) / 2, area.y + (area.height - height) / 2];
  smoothly(ctx).drawImage(copy, x, y, width, height);
}

/**
 * Covers a playfield's whole canvas, upright even where the field is turned. Returns whether the
 * author has a backdrop. A calm picture stays as it is, and a busy one steps back behind its own blur.
 */
export function paintOwnBackdrop(ctx: Context, { backdrop, sky }: Look): boolean {
  if (!backdrop) return false;
  const { picture } = backdrop;
  const whole = { x: 0, y: 0, width: ctx.canvas.width, height: ctx.canvas.height };
  ctx.save();
  ctx.resetTransform();
  fillArea(ctx, whole, css(sky[1]));
  if (picture) {
    const { blur, bustle } = studyOf(picture);
    cover(ctx, whole, picture);
    ctx.globalAlpha = 0.62 * bustle;
    cover(ctx, whole, picture, blur);
    ctx.globalAlpha = 0.2 * bustle;
    fillArea(ctx, whole, css(sky[1]));
  }
  ctx.restore();
  return true;
}

/** The backdrop out of focus, with the playfield lifted off it. */
export function paintOwnScenery(ctx: Context, look: Look, { field, area }: Surroundings): void {
  const picture = look.backdrop!.picture;
  const size = Math.sqrt(field.width * field.height);
  fillArea(ctx, area, css(look.sky[1]));
  if (picture) cover(ctx, area, picture, studyOf(picture).blur);
  else fillArea(ctx, area, css(look.ground, 0.5));
  paintShadow(ctx, look, field, size / 30);
  ctx.beginPath();
  ctx.rect(0, 0, field.width, field.height);
  outline(ctx, size / 120, picture ? '#fff9' : css(look.wall));
}
