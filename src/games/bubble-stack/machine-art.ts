import {
  disc,
  FULL_CIRCLE,
  INK,
  outline,
  paintPath,
  slab,
  type Context,
} from '../../paint/brush.js';
import { css, shade, type Rgb } from '../../paint/color.js';
import type { Look } from '../../paint/look.js';
import { fillArea } from '../../paint/scenery.js';
import type { Art } from '../../paint/surface.js';
import { ALARM } from '../hex/art.js';
import { edgeOf, metalOf, paintPlate, paintRivet, ROOF } from './cabinet-art.js';
import { WARNING_SHOTS } from './press.js';

const GOLD: Rgb = [250, 196, 70];
const LAMP: Rgb = [120, 240, 190];
const PLATE = 0.62;
const PISTONS = [0.22, 0.78];
export const PRESS_HEIGHT = 0.9;
/** More shots than this are counted only in the HUD. */
const MOST_LAMPS = 12;
/** A gear looks the same after a quarter turn, which is pre-rendered in this many frames. */
const GEAR_FRAMES = 18;

export function gearFrame(rotation: number): number {
  return Math.round((rotation / FULL_CIRCLE + 1) * 4 * GEAR_FRAMES) % GEAR_FRAMES;
}

export function gear(radius: number, teeth: number, isBrass: boolean): Art {
  const corners = 4 * teeth;
  return {
    width: 2 * radius + 0.3,
    height: 2 * radius + 0.3,
    paint(ctx, look, frame) {
      ctx.rotate((frame / GEAR_FRAMES / 4) * FULL_CIRCLE);
      const body = isBrass ? GOLD : look.wall;
      ctx.beginPath();
      for (let corner = 0; corner < corners; corner++) {
        const reach = radius + (corner % 4 < 2 ? 0.08 : -0.08);
        const turn = (corner / corners) * FULL_CIRCLE;
        ctx.lineTo(Math.cos(turn) * reach, Math.sin(turn) * reach);
      }
      ctx.closePath();
      ctx.fillStyle = shade(body, isBrass ? 0 : 0.45);
      ctx.fill();
      outline(ctx, 0.045, INK);
      disc(ctx, 0, 0, radius * 0.68, shade(body, -0.25));
      slab(ctx, -radius * 0.68, -0.05, radius * 1.36, 0.1, 0, shade(body, 0.4));
      slab(ctx, -0.05, -radius * 0.68, 0.1, radius * 1.36, 0, shade(body, 0.4));
      disc(ctx, 0, 0, 0.09, INK);
    },
  };
}

/** Upright, and turned about its middle, where the loaded bubble sits. */
export const ARROW: Art = {
  width: 0.86,
  height: 4.1,
  paint(ctx, look) {
    const arrow = 'M0-1.98.36-1.32.11-1.4V.7L.3 1.1 0 .98-.3 1.1-.11.7V-1.4L-.36-1.32Z';
    paintPath(ctx, arrow, INK, INK, 0.11);
    paintPath(ctx, arrow, shade(look.accent, 0.1));
    paintPath(ctx, 'M0-1.98V0H-.11V-1.4L-.36-1.32Z', '#fff7');
  },
};

/** Holds the loaded bubble. */
export const CUP: Art = {
  width: 1.3,
  height: 1.3,
  paint(ctx) {
    disc(ctx, 0, 0, 0.56, INK);
    outline(ctx, 0.08, css(GOLD));
  },
};

/** The shaft and pistons from the roof down to the press, whose underside is at `bottom`. */
export function paintShaft(ctx: Context, look: Look, columns: number, bottom: number): void {
  const depth = ROOF + bottom - PLATE / 2;
  const band = (x: number, width: number, fill: string): void =>
    fillArea(ctx, { x, y: -ROOF, width, height: depth }, fill);
  band(0, columns, shade(metalOf(look), -0.6));
  for (const share of PISTONS) {
    band(columns * share - 0.16, 0.32, shade(look.wall, 0.45));
    band(columns * share - 0.1, 0.07, '#fffa');
  }
}

function paintPress(ctx: Context, look: Look, columns: number): void {
  const top = -PLATE;
  for (const share of PISTONS)
    paintPlate(ctx, look, [columns * share - 0.36, top - 0.22, 0.72, 0.3]);
  paintPlate(ctx, look, [0, top, columns, PLATE - 0.02], 0.08);
  slab(ctx, 0.03, -0.17, columns - 0.06, 0.15, 0, css(GOLD));
  ctx.beginPath();
  for (let x = 0.2; x < columns - 0.1; x += 0.4) {
    ctx.moveTo(x - 0.12, -0.02);
    ctx.lineTo(x - 0.02, -0.17);
    ctx.lineTo(x + 0.16, -0.17);
    ctx.lineTo(x + 0.06, -0.02);
  }
  ctx.fillStyle = INK;
  ctx.fill();
  for (const x of [0.25, columns - 0.25]) paintRivet(ctx, look, x, top + 0.26);
}

/** A lamp on the press for each shot that is left before it drops. */
function paintLamps(
  ctx: Context,
  look: Look,
  columns: number,
  left: number,
  allowed: number,
): void {
  const count = Math.min(allowed, MOST_LAMPS);
  const spacing = Math.min(0.46, (columns - 1) / count);
  const lit = left <= WARNING_SHOTS ? ALARM : LAMP;
  for (let lamp = 0; lamp < count; lamp++) {
    const x = columns / 2 + (lamp - (count - 1) / 2) * spacing;
    const y = 0.25 - PLATE;
    disc(ctx, x, y, spacing * 0.3, lamp < left ? css(lit) : INK);
    outline(ctx, 0.04, edgeOf(look));
    if (lamp < left) disc(ctx, x - 0.03, y - 0.04, spacing * 0.1, '#fffd');
  }
}

/** The variant is the number of shots left before it drops, or 0 if it never does. */
export function press(columns: number, allowed: number): Art {
  return {
    width: columns,
    height: PRESS_HEIGHT,
    paint(ctx, look, left) {
      ctx.translate(-columns / 2, PRESS_HEIGHT / 2);
      paintPress(ctx, look, columns);
      if (left) paintLamps(ctx, look, columns, left, allowed);
    },
  };
}

/** A dial to the right of the launcher, around the origin, that shows a number. */
export function paintCounter(ctx: Context, look: Look, text: string, isUrgent: boolean): void {
  slab(ctx, -0.75, -0.45, 1.5, 0.9, 0.14, isUrgent ? shade(ALARM, -0.25) : INK);
  outline(ctx, 0.06, shade(look.wall, 0.3));
  ctx.scale(0.02, 0.02);
  ctx.font = `800 32px ${look.font}`;
  ctx.textAlign = 'center';
  ctx.fillStyle = isUrgent ? '#fff' : css(GOLD);
  ctx.fillText(text, 0, 11, 64);
}
