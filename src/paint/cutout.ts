// An author's image or emoji that stands alone on the playfield.
import type { Size } from '../core/math.js';
import { FULL_CIRCLE, smoothly, type Context } from './brush.js';
import type { Picture } from './look.js';

/** Of a picture's shorter side. A photo then looks like a card, and a cut-out loses nothing. */
const CORNER = 0.26;
const EDGE_STEPS = 12;

/** The largest size of a picture's shape that fits a box. */
function fitWithin(picture: Size, box: Size): Size {
  const scale = Math.min(box.width / picture.width, box.height / picture.height);
  return { width: picture.width * scale, height: picture.height * scale };
}

/** Draws a picture around the origin, with its corners rounded. */
export function paintPicture(ctx: Context, picture: Picture, box: Size): void {
  const { width, height } = fitWithin(picture, box);
  ctx.save();
  ctx.beginPath();
  ctx.roundRect(-width / 2, -height / 2, width, height, CORNER * Math.min(width, height));
  ctx.clip();
  smoothly(ctx).drawImage(picture, -width / 2, -height / 2, width, height);
  ctx.restore();
}

/**
 * Gives whatever `paint` draws a white edge and a soft shadow, so that it shows on any backdrop.
 * It must stay within `reach` of the origin.
 */
export function paintCutOut(
  ctx: Context,
  reach: number,
  edge: number,
  paint: (ctx: Context) => void,
): void {
  // Shadows are measured in device pixels, whatever the transform.
  const { a, b } = ctx.getTransform();
  const unit = Math.hypot(a, b);
  const side = 2 * Math.ceil((reach + edge) * unit);
  const [shape, edged] = [0, 1].map(() => {
    const canvas = ctx.canvas.ownerDocument.createElement('canvas');
    return Object.assign(canvas, { width: side, height: side }).getContext('2d');
  });
  if (!shape || !edged) return paint(ctx);
  shape.setTransform(unit, 0, 0, unit, side / 2, side / 2);
  paint(shape);
  for (let step = 0; step < EDGE_STEPS; step++) {
    const turn = (step / EDGE_STEPS) * FULL_CIRCLE;
    edged.drawImage(shape.canvas, edge * unit * Math.cos(turn), edge * unit * Math.sin(turn));
  }
  edged.globalCompositeOperation = 'source-in';
  edged.fillStyle = '#fff';
  edged.fillRect(0, 0, side, side);
  ctx.save();
  ctx.scale(1 / unit, 1 / unit);
  ctx.shadowColor = '#140c28b0';
  ctx.shadowBlur = 1.2 * edge * unit;
  ctx.shadowOffsetY = 0.5 * edge * unit;
  ctx.drawImage(edged.canvas, -side / 2, -side / 2);
  ctx.shadowColor = '#0000';
  ctx.drawImage(shape.canvas, -side / 2, -side / 2);
  ctx.restore();
  // Safari is slow to free a canvas by itself.
  shape.canvas.width = edged.canvas.width = 0;
}

/** An author's picture in place of one of a game's figures. */
export function paintFigure(ctx: Context, picture: Picture, box: Size): void {
  const reach = Math.max(box.width, box.height) / 2;
  paintCutOut(ctx, reach, 0.045, (shape) => paintPicture(shape, picture, box));
}

/** The same for a launcher. A flat one moves up, so that the loaded piece still rests on it. */
export function paintLauncher(ctx: Context, picture: Picture, box: Size): void {
  ctx.translate(0, -Math.max(0, box.height - 0.6 - fitWithin(picture, box).height) / 2);
  paintFigure(ctx, picture, box);
}
