import { clamp } from '../../core/math.js';
import { authorArt } from '../../paint/author-art.js';
import { disc, FULL_CIRCLE, INK, outline, oval, paintBall } from '../../paint/brush.js';
import { radial, rimOf, type Context } from '../../paint/brush.js';
import { css, shade } from '../../paint/color.js';
import { colorOf, type Look } from '../../paint/look.js';
import { hasPiece, isBare, paintMark } from '../../paint/marks.js';
import type { Art, Surface } from '../../paint/surface.js';
import type { SpiralStage } from './stage.js';
import { POWERS, type Power } from './state.js';
import type { Place } from './track.js';

// A marble is a still, lit body with marks around its girth. It rolls in steps, each of them one
// sprite, since a chain costs by the number of copies.
const DIRECTIONS = 8;
/** From a mark on top to the next one being as near. */
const STEPS = 3;
/** From one mark to the next, in radians around the marble and in distance rolled. */
const MARK_ANGLE = 1.7;
const MARK_PERIOD = 1.45;
const MARK_ORBIT = 0.37;

function paintBody(ctx: Context, look: Look, color: number): void {
  const base = colorOf(look, color);
  paintBall(ctx, look, base, 0.5);
  if (look.finish === 'flat') return;
  ctx.beginPath();
  ctx.arc(0, 0, 0.4, 0.2, 1.6);
  outline(ctx, 0.05, shade(base, 0.5, 0.4));
  const shine = look.finish === 'gloss' ? 1.3 : 1;
  oval(ctx, -0.21, -0.27, 0.12 * shine, 0.06 * shine, '#fffc', -0.65);
}

/** A mark that has rolled from the top by `angle`, towards `heading`. */
function paintTilted(
  ctx: Context,
  look: Look,
  color: number,
  angle: number,
  heading: number,
): void {
  const tilt = Math.abs(angle);
  ctx.save();
  ctx.rotate(heading);
  ctx.translate(Math.sin(angle) * MARK_ORBIT, 0);
  ctx.scale(Math.cos(tilt), 1 - tilt * 0.12);
  ctx.rotate(-heading);
  ctx.globalAlpha *= clamp(2.55 - tilt * 2, 0, 1);
  if (look.symbols || hasPiece(look, color)) paintMark(ctx, look, color, 0.25);
  else disc(ctx, 0, 0, 0.19, shade(colorOf(look, color), 0.5, 0.5));
  ctx.restore();
}

/** The variant is the colour, plus what `drawRolling` adds for a mark that is not on top. */
export const MARBLE: Art = {
  width: 1,
  height: 1,
  paint(ctx, look, variant) {
    const color = variant % 10;
    if (isBare(look, color)) return authorArt.module!.paintBare(ctx, look, color, 1);
    const turn = Math.floor(variant / 10);
    const angle = (Math.floor(turn / DIRECTIONS) / STEPS / 2) * MARK_ANGLE;
    const heading = (turn / DIRECTIONS) * FULL_CIRCLE;
    paintBody(ctx, look, color);
    paintTilted(ctx, look, color, angle, heading);
    if (turn) paintTilted(ctx, look, color, angle - MARK_ANGLE, heading);
  },
};

/** The art and variant of a marble at rest: with `pairs`, a card. `id` is that of one in the chain. */
export function marbleOf(
  surface: Surface,
  { cards, marble = MARBLE }: SpiralStage,
  color: number,
  id?: number,
): [Art, number] {
  if (!cards) return [marble, color];
  const side = id === undefined ? 0 : cards.targetSide(color, id);
  return [cards.art(surface, cards.face(color, side), side ? 'ball' : 'lit ball'), 0];
}

/** A marble that has rolled so far along the track. */
export function drawRolling(surface: Surface, color: number, place: Place, rolled: number): void {
  const { x, y, headingX, headingY } = place;
  const { look } = surface;
  const phase = rolled / MARK_PERIOD - Math.round(rolled / MARK_PERIOD);
  // A mark lingers on top, where it can be read, and hurries round the side.
  const step = look.calm || isBare(look, color) ? 0 : Math.round(Math.abs(2 * phase) ** 3 * STEPS);
  const turns = Math.atan2(headingY, headingX) / FULL_CIRCLE + (phase < 0 ? 1.5 : 1);
  const turn = step && step * DIRECTIONS + (Math.round(turns * DIRECTIONS) % DIRECTIONS);
  surface.sprite(MARBLE, color + 10 * turn, x, y);
}

const POWER_ICONS: Record<Power, string> = {
  slow: 'M-5-6H5L-5 6H5Z',
  reverse: 'M0-5-6 0 0 5ZM6-5 0 0 6 5Z',
  aim: 'M0-7V-3M0 7V3M-7 0H-3M7 0H3M0-1A1 1 0 1 0 .1-1',
  bomb: 'M-1-3A4.5 4.5 0 1 0-.9-3M1-2 5-6',
};

/** A badge for the power-up at that position in `POWERS`. */
export const BADGE: Art = {
  width: 0.9,
  height: 0.9,
  paint(ctx, _look, variant) {
    disc(ctx, 0, 0, 0.37, '#ffe27a');
    outline(ctx, 0.07, INK);
    const icon = new Path2D(POWER_ICONS[POWERS[variant]!]);
    ctx.scale(0.034, 0.034);
    ctx.fillStyle = ctx.strokeStyle = INK;
    ctx.lineWidth = 2;
    ctx.fill(icon);
    ctx.stroke(icon);
  },
};

/** Goes over a marble that carries a power-up. */
export const AURA: Art = {
  width: 1.5,
  height: 1.5,
  paint(ctx) {
    disc(ctx, 0, 0, 0.75, radial(ctx, 0, 0, 0.75, '#fe80', '#fe80', '#fe80', '#fe8', '#fe80'));
  },
};

/** One dot of the aiming line. The variant is the colour. */
export const DOT: Art = {
  width: 0.3,
  height: 0.3,
  paint(ctx, look, color) {
    disc(ctx, 0, 0, 0.1, css(colorOf(look, color)));
    outline(ctx, 0.04, rimOf(look, colorOf(look, color)));
  },
};

/** A dot that glows. A row of them costs a quarter as much as a stroke. The variant is the colour. */
export const BEAD: Art = {
  width: 0.5,
  height: 0.5,
  paint(ctx, look, color) {
    const base = color ? colorOf(look, color) : look.accent;
    disc(ctx, 0, 0, 0.25, radial(ctx, 0, 0, 0.25, css(base), css(base), css(base, 0.1)));
    disc(ctx, 0, 0, 0.08, '#fff');
  },
};

/** Where a shot would strike. The variant is the colour. */
export const GHOST: Art = {
  width: 1,
  height: 1,
  paint(ctx, look, color) {
    disc(ctx, 0, 0, 0.38, css(colorOf(look, color), 0.3));
    outline(ctx, 0.16, look.dark ? '#fff9' : '#fff');
    outline(ctx, 0.09, css(colorOf(look, color)));
  },
};
