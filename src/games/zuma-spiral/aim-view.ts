import { clamp, distance, type Point } from '../../core/math.js';
import { disc, outline } from '../../paint/brush.js';
import { css } from '../../paint/color.js';
import { colorOf } from '../../paint/look.js';
import { around } from '../../paint/patches.js';
import type { Surface } from '../../paint/surface.js';
import type { Aim } from './aim-controls.js';
import { FIELD } from './layouts.js';
import { DOT, MARBLE, GHOST } from './marble-art.js';
import { aimRay, firstInWay, reachTo } from './shots.js';
import { isActive, type State } from './state.js';
import { isExposed } from './track.js';

const DOT_SPACING = 0.55;
/** The reach of a line that hits nothing. */
const OPEN_REACH = FIELD * 1.3;
const LENS_RADIUS = 2;
/** How much a fingertip hides, in CSS pixels. */
const FINGERTIP = 44;
/** A quick tap needs no lens, and would only make it flash. */
const TAP_SECONDS = 0.2;

/** Shows what lies under a finger in a lens beside it: above, or to one side near the top. */
function drawLens(surface: Surface, state: State, finger: Point, impact: Point): void {
  const away = LENS_RADIUS + FINGERTIP * 0.7 * surface.pixel;
  const rise = Math.min(away, finger.y - LENS_RADIUS - 0.1);
  const aside = Math.sqrt(Math.max(0, away * away - rise * rise)) * (finger.x < FIELD / 2 ? 1 : -1);
  const x = clamp(finger.x + aside, LENS_RADIUS + 0.1, FIELD - LENS_RADIUS - 0.1);
  const y = finger.y - rise;
  const { color } = state.magazine[0]!;
  surface.paint(
    (ctx, look) => {
      disc(ctx, x, y, LENS_RADIUS, css(look.frame));
      outline(ctx, 0.3, '#0004');
      outline(ctx, 0.16, css(colorOf(look, color)));
      ctx.clip();
      ctx.resetTransform();
      for (const ball of state.balls) {
        if (!isExposed(state.track, ball.at) || distance(ball, impact) > LENS_RADIUS + 0.5)
          continue;
        surface.sprite(MARBLE, ball.color, x + ball.x - impact.x, y + ball.y - impact.y);
      }
      surface.sprite(GHOST, color, x, y);
    },
    around(LENS_RADIUS + 0.15, { x, y }),
  );
}

/** The line of the next shot, as far as the first thing in its way. True aim makes it a beam. */
export function drawGuide(
  surface: Surface,
  state: State,
  { angle, finger, fingerSeconds }: Aim,
): void {
  const isTrue = isActive(state, 'aim');
  const isShown = state.config.guide || isTrue;
  const { color } = state.magazine[0]!;
  const ray = aimRay(state, angle);
  const hit = firstInWay(state, ray);
  const toCoin = state.coin ? reachTo(ray, state.coin) : Infinity;
  const reach = Math.min(hit ? reachTo(ray, hit) : OPEN_REACH, toCoin);
  const impact = { x: ray.x + ray.dx * reach, y: ray.y + ray.dy * reach };
  if (isTrue) {
    surface.paint(
      (ctx, look) => {
        ctx.beginPath();
        ctx.moveTo(ray.x + ray.dx * Math.min(reach, 0.6), ray.y + ray.dy * Math.min(reach, 0.6));
        ctx.lineTo(impact.x, impact.y);
        outline(ctx, 0.34, css(colorOf(look, color), 0.55));
        outline(ctx, 0.08, '#fff');
      },
      around(0.2, ray, impact),
    );
  } else if (isShown) {
    for (let along = 0.85; along < reach - 0.5; along += DOT_SPACING) {
      surface.sprite(DOT, color, ray.x + ray.dx * along, ray.y + ray.dy * along);
    }
  }
  if (!isShown || reach === OPEN_REACH || hit?.entry) return;
  // Close to the frog, it would hide the word that is loaded.
  if (reach > 0.9 || !state.config.pairs) surface.sprite(GHOST, color, impact.x, impact.y);
  if (
    finger &&
    // The lens shows colours, and balls that are large enough for words need none.
    !state.config.pairs &&
    state.track.field.width === FIELD &&
    fingerSeconds > TAP_SECONDS &&
    distance(finger, impact) < FINGERTIP * surface.pixel
  ) {
    drawLens(surface, state, finger, impact);
  }
}
