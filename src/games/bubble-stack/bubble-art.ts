import { disc, outline, oval, paintBall, radial, rimOf, type Context } from '../../paint/brush.js';
import { css, shade } from '../../paint/color.js';
import { colorOf, type Look } from '../../paint/look.js';
import { hasPiece, paintLoose, paintMark } from '../../paint/marks.js';
import type { Art } from '../../paint/surface.js';

const RADIUS = 0.485;

function paintGlass(ctx: Context, look: Look, color: number): void {
  const base = colorOf(look, color);
  // Light that enters at the top left gathers at the bottom right.
  const stops = [shade(base, 0.45), css(base, look.dark ? 0.9 : 1), shade(base, -0.32)];
  disc(ctx, 0, 0, RADIUS - 0.02, radial(ctx, 0.1, 0.2, 0.72, ...stops));
  outline(ctx, 0.04, rimOf(look, base));
  disc(ctx, 0, 0, RADIUS - 0.07, '#fff0');
  outline(ctx, 0.035, shade(base, 0.7, 0.45));
}

function paintBubble(ctx: Context, look: Look, color: number): void {
  const isGlass = look.finish === 'soft' || look.finish === 'gloss';
  if (isGlass) paintGlass(ctx, look, color);
  else paintBall(ctx, look, colorOf(look, color), RADIUS);
  paintMark(ctx, look, color, hasPiece(look, color) ? 0.25 : 0.22);
  if (isGlass) {
    const sheen = radial(
      ctx,
      -0.2,
      -0.36,
      0.5,
      look.finish === 'gloss' ? '#fff9' : '#fff7',
      '#fff0',
    );
    oval(ctx, -0.07, -0.18, 0.32, 0.22, sheen, -0.4);
  }
  ctx.beginPath();
  ctx.arc(0, 0, 0.35, 3.6, 4.25);
  outline(ctx, 0.07, '#fffe');
  ctx.beginPath();
  ctx.arc(0, 0, 0.37, 0.35, 1.25);
  outline(ctx, 0.04, '#fff8');
}

/** Glass with a charm inside. The variant is the colour. */
export const BUBBLE: Art = {
  width: 1,
  height: 1,
  paint: (ctx, look, color) =>
    paintLoose(ctx, look, color, 1, (body) => paintBubble(body, look, color)),
};
