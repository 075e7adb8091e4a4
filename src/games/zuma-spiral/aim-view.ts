import type { Surface } from '../../paint/surface.js';
import type { Aim } from './aim-controls.js';
import { FIELD } from './layouts.js';
import { drawLens } from './lens-view.js';
import { BEAD, DOT, GHOST } from './marble-art.js';
import { aimRay, firstInWay, reachTo } from './shots.js';
import type { SpiralStage } from './stage.js';
import { isActive } from './state.js';

const DOT_SPACING = 0.7;
const BEAD_SPACING = 0.42;
/** The reach of a line that hits nothing. */
const OPEN_REACH = FIELD * 1.3;

/** The line of the next shot, as far as the first thing in its way. True aim makes it glow. */
export function drawGuide(surface: Surface, stage: SpiralStage, aim: Aim): void {
  const { state } = stage;
  const isTrue = isActive(state, 'aim');
  const isShown = state.config.guide || isTrue;
  const { color } = state.magazine[0]!;
  const ray = aimRay(state, aim.angle);
  const hit = firstInWay(state, ray);
  const toCoin = state.coin ? reachTo(ray, state.coin) : Infinity;
  const reach = Math.min(hit ? reachTo(ray, hit) : OPEN_REACH, toCoin);
  const impact = { x: ray.x + ray.dx * reach, y: ray.y + ray.dy * reach };
  const [art, spacing] = isTrue ? [BEAD, BEAD_SPACING] : [DOT, DOT_SPACING];
  for (let along = 0.85; isShown && along < reach - 0.5; along += spacing) {
    surface.sprite(art, color, ray.x + ray.dx * along, ray.y + ray.dy * along);
  }
  if (!isShown || reach === OPEN_REACH || hit?.entry) return;
  // Close to the frog, it would hide the word that is loaded.
  if (reach > 0.9 || !state.config.pairs) surface.sprite(GHOST, color, impact.x, impact.y);
  drawLens(surface, stage, aim, impact);
}
