import { disc, INK, outline, slab, type Context } from '../../paint/brush.js';
import { css, mix, shade, type Rgb } from '../../paint/color.js';
import type { Look } from '../../paint/look.js';
import type { Art } from '../../paint/surface.js';
import { ALARM, SHADOW } from '../hex/art.js';
import { MOONLIGHT, paintStar } from './scenery-art.js';

const BRASS: Rgb = [246, 190, 84];
const WOOD: Rgb = [176, 108, 66];
/** More misses than this are counted only in the HUD. */
const MOST_STARS = 10;

const trimOf = (look: Look): Rgb => (look.finish === 'glow' ? look.accent : BRASS);

/** Shading across an upright tube. */
function tube(ctx: Context, look: Look, color: Rgb): string | CanvasGradient {
  if (look.finish === 'flat') return css(color);
  const gradient = ctx.createLinearGradient(-0.7, 0, 0.7, 0);
  gradient.addColorStop(0, shade(color, -0.1));
  gradient.addColorStop(0.3, shade(color, 0.45));
  gradient.addColorStop(1, shade(color, -0.45));
  return gradient;
}

/** Upright, and turned about its middle, where the loaded smoot looks out of a porthole. */
export const BARREL: Art = {
  width: 1.7,
  height: 3.5,
  paint(ctx, look) {
    const paint = tube(ctx, look, mix(look.wall, look.accent, look.finish === 'soft' ? 0.5 : 0));
    const trim = tube(ctx, look, trimOf(look));
    ctx.beginPath();
    ctx.arc(0, 0, 0.76, -0.25, Math.PI + 0.25);
    ctx.lineTo(-0.5, -1.45);
    ctx.lineTo(0.5, -1.45);
    ctx.closePath();
    ctx.fillStyle = paint;
    ctx.fill();
    outline(ctx, 0.05, INK);
    slab(ctx, -0.63, -1.68, 1.26, 0.32, 0.15, trim);
    outline(ctx, 0.05, INK);
    paintStar(ctx, 0, -0.98, 0.24, css(MOONLIGHT));
    disc(ctx, 0, 0, 0.58, INK);
    outline(ctx, 0.11, trim);
  },
};

/** How far the carriage is below the barrel's pivot. */
export const AXLE = 0.7;

export const CARRIAGE: Art = {
  width: 3,
  height: 1.1,
  paint(ctx, look) {
    ctx.translate(0, -AXLE);
    const wood = look.finish === 'glow' ? look.wall : WOOD;
    slab(ctx, -0.9, 0.6, 1.8, 0.34, 0.12, shade(wood, -0.15));
    outline(ctx, 0.05, INK);
    for (const x of [-0.92, 0.92]) {
      disc(ctx, x, AXLE, 0.4, shade(wood, -0.55));
      outline(ctx, 0.22, INK);
      outline(ctx, 0.13, shade(wood, 0.15));
      ctx.beginPath();
      for (const turn of [0.3, 1.35, 2.4]) {
        ctx.moveTo(x + Math.cos(turn) * 0.35, AXLE + Math.sin(turn) * 0.35);
        ctx.lineTo(x - Math.cos(turn) * 0.35, AXLE - Math.sin(turn) * 0.35);
      }
      outline(ctx, 0.07, shade(wood, 0.15));
      disc(ctx, x, AXLE, 0.12, css(trimOf(look)));
    }
  },
};

/** A star for each miss allowed. They go out one by one. The variant is 100 × allowed + left. */
export const MISSES: Art = { width: 2, height: 1.3, paint: paintMisses };

function paintMisses(ctx: Context, look: Look, variant: number): void {
  const left = variant % 100;
  const count = Math.min(Math.floor(variant / 100), MOST_STARS);
  const perRow = count > 4 ? Math.ceil(count / 2) : count;
  const spacing = Math.min(0.62, 1.9 / perRow);
  ctx.translate(-0.66, -0.3);
  for (let star = 0; star < count; star++) {
    const lit = left === 1 ? ALARM : BRASS;
    const x = (star % perRow) * spacing;
    const y = Math.floor(star / perRow) * spacing;
    paintStar(ctx, x, y, spacing * 0.44, star < left ? shade(lit, 0.2) : '#0005');
    const edge = star < left ? shade(lit, 0.6) : '#fff4';
    outline(ctx, 0.04, look.backdrop ? SHADOW : edge);
  }
}
