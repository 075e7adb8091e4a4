import { lerp } from '../../core/math.js';
import type { Art, Pose, Surface } from '../../paint/surface.js';
import { CRANIUM, GLARE, JAW, OWN_SKULL } from './figure-art.js';
import { locate, SKULL_DEPTH, type Track } from './track.js';

const UNSEEN = 0.02;
/** From the middle of the skull to its furthest edge, with a little air. */
const REACH = 1.3;

/** An author's track may end close to the field's edge, and the skull is then made to fit. */
function scaleOn(track: Track): number {
  const { x, y } = locate(track, track.length + SKULL_DEPTH);
  return Math.min(REACH, x, y, track.field.width - x, track.field.height - y) / REACH;
}

/** Draws a part of the skull facing the chain, and moved toward it by `drop`. */
function drawPart(surface: Surface, track: Track, art: Art, drop: number, pose?: Pose): void {
  const scale = scaleOn(track);
  const { x, y, headingX, headingY } = locate(track, track.length + SKULL_DEPTH - drop * scale);
  const degrees = Math.round((Math.atan2(headingX, -headingY) * 180) / Math.PI + 360) % 360;
  surface.sprite(art, degrees, x, y, { ...pose, scale });
}

/** An author's image stays upright, and reaches over the end of the track. */
function drawOwn(surface: Surface, track: Track, glow: number): void {
  const scale = scaleOn(track);
  const { x, y } = locate(track, track.length + SKULL_DEPTH);
  surface.sprite(OWN_SKULL, 1, x, y, { scale, alpha: glow });
  surface.sprite(OWN_SKULL, 0, x, y, { scale });
}

/** The chain rolls over the jaw and under the cranium, so the two are drawn apart. */
export class SkullView {
  /** How far the jaw is open, from 0 to 1. */
  #gape = 0;

  /** Moves the jaw towards a gape. Returns whether it is still moving. */
  update(goal: number, seconds: number): boolean {
    this.#gape = lerp(this.#gape, goal, Math.min(1, seconds * 9));
    return Math.abs(goal - this.#gape) > UNSEEN;
  }

  drawJaw(surface: Surface, track: Track): void {
    if (!surface.look.hazard) drawPart(surface, track, JAW, this.#gape * SKULL_DEPTH);
  }

  drawCranium(surface: Surface, track: Track, ticks: number): void {
    const throb = surface.look.calm ? 1 : 0.85 + 0.15 * Math.sin(ticks / 8);
    const alpha = this.#gape < UNSEEN ? 0 : this.#gape * 1.4 * throb;
    if (surface.look.hazard) return drawOwn(surface, track, alpha);
    drawPart(surface, track, CRANIUM, 0);
    if (alpha) drawPart(surface, track, GLARE, 0, { alpha });
  }
}
