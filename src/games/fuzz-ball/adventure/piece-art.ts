// The special pieces. A special ball is a usual one in a costume.
import { line, pieceArts, spikes, type Painter } from '../../../adventure/screens/piece-brush.js';
import { disc, fade, INK, outline, oval, paintPath, radial } from '../../../paint/brush.js';
import type { Context } from '../../../paint/brush.js';
import type { Look } from '../../../paint/look.js';
import { scaled, type Art } from '../../../paint/surface.js';
import { BALL, HEADINGS } from '../ball-art.js';
import { WALL_TILE } from '../board-art.js';
import { decode, type Kind, type Piece } from './pieces.js';

/** The side of a special piece, in cells. */
const SIDE = 2.3;
/** A ball's art at its usual size there. */
const USUAL = 20 / SIDE;

/** The variant is its colour, plus ten for each eighth of a turn that it heads clockwise. */
function paintBall(ctx: Context, look: Look, variant: number, size = USUAL, x = 0, y = 0): void {
  ctx.save();
  ctx.translate(x, y);
  scaled(BALL, size).paint(ctx, look, (variant % 10) * HEADINGS + Math.floor(variant / 10));
  ctx.restore();
}

const PAINTERS: Record<Kind, Painter> = {
  wall(ctx, look) {
    ctx.beginPath();
    ctx.rect(-9, -9, 18, 18);
    ctx.clip();
    scaled(WALL_TILE, 18).paint(ctx, look, 0);
  },
  gem(ctx) {
    paintPath(
      ctx,
      'M-4-5.5H4L7.5-1 0 7.5-7.5-1Z',
      fade(ctx, -6, 8, '#d6fbff', '#2fc4f0', '#1668c4'),
      '#0b3468',
      0.8,
    );
    line(ctx, 'M-7-1H7M-3-1 0 7 3-1 0-5.3Z', '#fffc', 0.6);
    paintPath(
      ctx,
      'M5.5-9 6.3-6.8 8.5-6 6.3-5.2 5.5-3 4.7-5.2 2.5-6 4.7-6.8Z',
      '#fff',
      '#0b3468',
      0.3,
    );
  },
  young(ctx) {
    paintPath(ctx, spikes(12, 4.7, 6), '#ffe9c2', '#9a5a1e', 0.6);
    for (const x of [-1.9, 1.9]) {
      disc(ctx, x, -0.7, 1.3, INK);
      disc(ctx, x - 0.4, -1.2, 0.5, '#fff');
    }
    paintPath(ctx, 'M0-5.5C-6-8.5-2-11 0-8.5 2-11 6-8.5 0-5.5Z', '#ff5d86', '#8a1238', 0.5);
    oval(ctx, 0, 2.2, 0.8, 0.9, '#7a2a2a');
  },
  frost(ctx) {
    for (const [color, width] of [
      ['#17508f', 2.6],
      ['#eafaff', 1.3],
    ] as const) {
      for (let arm = 0; arm < 6; arm++) {
        ctx.rotate(Math.PI / 3);
        line(ctx, 'M0 0V-7.5M-2-6.3 0-4.3 2-6.3', color, width);
      }
    }
  },
  zap(ctx) {
    disc(ctx, 0, 0, 6, '#2a2f8a');
    outline(ctx, 0.8, '#cfe0ff');
    paintPath(ctx, 'M2.5-9-5 1.5H-.5L-2.5 9 5-1.5H.5Z', '#ffe14d', '#8a5700', 0.6);
  },
  fast(ctx, look, variant) {
    ctx.save();
    ctx.rotate((Math.floor(variant / 10) / HEADINGS) * 2 * Math.PI);
    const flame = 'M2-6.5Q-3-8-7.5-6.3L-5.5-4-9.6-2.5-7 0-9.6 2.5-5.5 4-7.5 6.3Q-3 8 2 6.5Z';
    paintPath(ctx, flame, radial(ctx, 0, 0, 10, '#fff', '#fff04d', '#ff5a1a'), '#9a2a00', 0.6);
    ctx.restore();
    paintBall(ctx, look, variant, 0.88 * USUAL);
  },
  heavy(ctx, look, variant) {
    paintPath(ctx, spikes(8, 7, 9.6), '#dfe3f2', INK, 0.7);
    disc(ctx, 0, 0, 7.5, radial(ctx, -2.5, -3, 11, '#9096ad', '#2e3048'));
    outline(ctx, 0.7, INK);
    paintBall(ctx, look, variant, 0.8 * USUAL);
  },
  puff(ctx, look, variant) {
    paintBall(ctx, look, variant, 0.85 * USUAL);
    disc(ctx, 0, 0, 8, radial(ctx, 0, 0, 8, '#fff0', '#fff1', '#ffd6f6c0'));
    outline(ctx, 1.5, '#6a3a9a');
    outline(ctx, 0.8, '#fff');
    line(ctx, 'M-6-2.5A6.5 6.5 0 0 1-2.5-6', '#fff', 1.2);
  },
  split(ctx, look, variant) {
    for (const side of [-1, 1]) paintBall(ctx, look, variant, 0.78 * USUAL, 3.7 * side, side);
  },
  hunter(ctx, look, variant) {
    paintPath(
      ctx,
      'M-2-4Q-6.5-5-6.5-9.5-10-3.5-4.5 0ZM2-4Q6.5-5 6.5-9.5 10-3.5 4.5 0Z',
      '#fff4dc',
      INK,
      0.7,
    );
    paintBall(ctx, look, variant);
    paintPath(ctx, 'M-3 3.8-2 7-1 4ZM3 3.8 2 7 1 4Z', '#fff', INK, 0.5);
  },
};

const ARTS = pieceArts(PAINTERS);
const SMALL_BALL = scaled(BALL, 0.6);

/** A piece's art within one unit, and its variant. */
export function artOf({ kind, color }: Piece): [Art, number] {
  return kind ? [ARTS.get(kind)!, color] : [SMALL_BALL, color * HEADINGS];
}

/** Any piece on the playfield. The variant is as a ball's, with its code for the colour. */
export const PIECE: Art = {
  width: SIDE,
  height: SIDE,
  paint(ctx, look, variant) {
    const { kind, color } = decode(Math.floor(variant / HEADINGS))!;
    if (!kind) return BALL.paint(ctx, look, variant);
    scaled(ARTS.get(kind)!, SIDE).paint(ctx, look, color + 10 * (variant % HEADINGS));
  },
};

/** No wider than it is painted, since all of its box is repainted as it moves. */
export const YOUNG: Art = { ...PIECE, width: 1.6 };
