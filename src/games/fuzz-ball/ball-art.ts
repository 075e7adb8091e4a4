import {
  disc,
  FULL_CIRCLE,
  INK,
  outline,
  oval,
  radial,
  rimOf,
  type Context,
} from '../../paint/brush.js';
import { css, shade, type Rgb } from '../../paint/color.js';
import { colorOf, type Look } from '../../paint/look.js';
import { hasPiece, paintLoose, paintMark } from '../../paint/marks.js';
import type { Art } from '../../paint/surface.js';
import type { Body } from './physics.js';

export const HEADINGS = 8;
export const PUFFS = 2;

/** For each colour: how many eyes, and the rest of the face on a grid of 20 units to a cell. */
const FACES: [eyes: number, lines: string][] = [
  [2, 'M-7.5-7.5-2-5.5M7.5-7.5 2-5.5M-2 6h4'],
  [1, 'M-3 6q3 2 6 0'],
  [2, 'M-4 4.5q4 4 8 0Z'],
  [3, 'M-2 5.5q2 1.5 4 0'],
  [2, 'M-7.5-3.5h15M-1 6.5l4-1'],
  [2, 'M0 4.5a1.4 1.4 0 1 0 .1 0'],
  [1, 'M-4.5-7.5h9M-4 7l2-1.5 2 1.5 2-1.5 2 1.5'],
  [2, 'M-7-5-9-7M7-5l2-2M-3.5 5q1.7 2.5 3.5 0 1.8 2.5 3.5 0'],
  [3, 'M-3 7q3-2.5 6 0'],
];
const PLAIN_FACE: (typeof FACES)[number] = [2, ''];

/** A ring of pointed tufts, swept back by the wind of the ball's flight. */
function traceFur(ctx: Context, root: number, tip: number, tufts: number, heading: number): void {
  const step = FULL_CIRCLE / tufts;
  const sweep = (tip - root) * 0.4;
  ctx.beginPath();
  for (let i = 0; i < tufts; i++) {
    const angle = i * step;
    // Uneven, but the same in every picture of the ball.
    const length = tip - (tip - root) * 0.2 * ((i * 7) % 3);
    ctx.lineTo(Math.cos(angle) * root, Math.sin(angle) * root);
    ctx.lineTo(
      Math.cos(angle + step / 2) * length - Math.cos(heading) * sweep,
      Math.sin(angle + step / 2) * length - Math.sin(heading) * sweep,
    );
  }
  ctx.closePath();
}

function paintFur(ctx: Context, look: Look, base: Rgb, heading: number): void {
  const { finish } = look;
  // Over a picture the ball gets an edge, which would trace a glow or a shadow too.
  const hasHaze = !look.backdrop?.picture;
  if (hasHaze && finish === 'glow')
    disc(ctx, 0, 0, 0.95, radial(ctx, 0, 0, 0.95, css(base), css(base, 0)));
  else if (hasHaze && finish !== 'flat') {
    disc(ctx, 0.1, 0.16, 0.78, radial(ctx, 0.1, 0.16, 0.78, '#10082477', '#10082444', '#10082400'));
  }
  traceFur(ctx, 0.52, 0.76, finish === 'flat' ? 14 : 26, heading);
  ctx.fillStyle = shade(base, finish === 'glow' ? 0.2 : -0.14);
  ctx.fill();
  outline(ctx, 0.04, finish === 'glow' ? css(base) : rimOf(look, base));
  if (finish === 'glow')
    return disc(ctx, 0, 0, 0.52, radial(ctx, 0, 0, 0.52, INK, INK, shade(base, -0.4)));

  traceFur(ctx, 0.45, 0.66, finish === 'flat' ? 11 : 21, heading);
  ctx.fillStyle =
    finish === 'flat'
      ? css(base)
      : radial(ctx, -0.2, -0.26, 0.95, shade(base, 0.5), css(base), shade(base, -0.12));
  ctx.fill();
  if (finish === 'gloss') oval(ctx, -0.27, -0.36, 0.13, 0.06, '#fffc', -0.6);
}

function paintFace(ctx: Context, look: Look, color: number, heading: number): void {
  const [eyes, lines] = look.symbols ? FACES[color - 1]! : PLAIN_FACE;
  const gazeX = Math.cos(heading);
  const gazeY = Math.sin(heading);
  const size = [5, 3.7, 2.9][eyes - 1]!;
  ctx.scale(0.05, 0.05);
  ctx.translate(gazeX, gazeY);
  for (let eye = 0; eye < eyes; eye++) {
    const x = (eye - (eyes - 1) / 2) * size * 1.95;
    const y = eyes === 3 && eye === 1 ? -3.5 : -1.5;
    disc(ctx, x, y, size, '#fff');
    outline(ctx, 0.5, `${INK}88`);
    disc(ctx, x + gazeX * size * 0.36, y + gazeY * size * 0.36, size * 0.54, INK);
  }
  ctx.lineWidth = 1.3;
  ctx.strokeStyle = look.finish === 'glow' ? '#fff' : INK;
  ctx.stroke(new Path2D(lines));
}

export function ballVariant(color: number, { vx, vy }: Body, isTurned: boolean): number {
  const turns = Math.atan2(vy, vx) / FULL_CIRCLE + (isTurned ? 1.25 : 1);
  const heading = Math.round(turns * HEADINGS) % HEADINGS;
  return color * HEADINGS + heading;
}

/** The fur reaches well past the body that collides, so a near miss looks like one. */
export const BALL: Art = {
  width: 2,
  height: 2,
  paint(ctx, look, variant) {
    const color = Math.floor(variant / HEADINGS);
    const heading = (variant / HEADINGS) * FULL_CIRCLE;
    paintLoose(ctx, look, color, 1.6, (body) => {
      paintFur(body, look, colorOf(look, color), heading);
      if (hasPiece(look, color)) paintMark(body, look, color, 0.42);
      else paintFace(body, look, color, heading);
    });
  },
};

/** One link of a trail. The variant is `color * PUFFS` plus its place behind the ball. */
export const PUFF: Art = {
  width: 0.8,
  height: 0.8,
  paint(ctx, look, variant) {
    const base = colorOf(look, Math.floor(variant / PUFFS));
    const nearness = 1 - (variant % PUFFS) / PUFFS;
    disc(ctx, 0, 0, 0.1 + 0.26 * nearness, css(base, 0.12 + 0.2 * nearness));
  },
};
