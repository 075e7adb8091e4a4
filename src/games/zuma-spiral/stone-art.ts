import type { Point } from '../../core/math.js';
import { createRandom, fraction } from '../../core/random.js';
import { disc, FULL_CIRCLE, outline, oval, radial, type Context } from '../../paint/brush.js';
import { BLACK, css, mix, WHITE, type Rgb } from '../../paint/color.js';
import type { Look } from '../../paint/look.js';
import type { Patch } from '../../paint/patches.js';
import { fillArea, scatter } from '../../paint/scenery.js';
import { FIELD } from './layouts.js';
import { clearance, FROG_RADIUS, type Track } from './track.js';

/** Each level's temple is built of another stone: sand, jade, clay, slate. */
const QUARRIES: Rgb[] = [
  [222, 178, 108],
  [112, 184, 148],
  [224, 142, 110],
  [118, 166, 206],
];
const LEAF: Rgb = [52, 150, 92];
const COURSE = 1.5;
/** Beyond this the floor is plain, so that a very wide frame is not slow to paint. */
const FURTHEST = 3 * FIELD;

/** The colours of the temple. */
export interface Stone {
  floor: Rgb;
  /** Raised work: kerbs, lintels and the frog's plinth. */
  kerb: Rgb;
  channel: Rgb;
  /** The line around raised work. */
  edge: string;
}

/** Lighter above 0 and darker below. Unlike `shade` it does not deepen, so stone stays dull. */
export function lit(color: Rgb, amount: number, alpha = 1): string {
  return css(mix(color, amount > 0 ? WHITE : BLACK, Math.abs(amount)), alpha);
}

export function stoneOf(look: Look, level: number): Stone {
  const { finish, dark, sky, wall, ground } = look;
  const quarry = look.backdrop ? ground : QUARRIES[(level - 1) % QUARRIES.length]!;
  if (finish === 'glow' || finish === 'flat') {
    const floor = mix(sky[1], ground, 0.3);
    return { floor, kerb: ground, channel: mix(sky[0], BLACK, 0.5), edge: css(wall) };
  }
  const share = finish === 'gloss' ? 0.12 : dark ? 0.17 : 0.55;
  const floor = mix(finish === 'gloss' ? mix(sky[0], ground, 0.6) : sky[1], quarry, share);
  // A deep groove would weigh down an author's own picture.
  const groove = look.backdrop
    ? mix(floor, wall, 0.5)
    : mix(mix(floor, wall, 0.35), [40, 22, 30], 0.62);
  return {
    floor,
    kerb: dark ? mix(mix(floor, wall, 0.4), quarry, 0.15) : mix(floor, WHITE, 0.45),
    channel: dark ? mix(floor, BLACK, 0.62) : groove,
    edge: lit(floor, dark ? -0.55 : -0.36),
  };
}

/** Flagstones laid in rings around the frog, like a calendar stone. Some are carved. */
function paintFlags(
  ctx: Context,
  look: Look,
  { floor }: Stone,
  centre: Point,
  reach: number,
): void {
  const random = createRandom('flags');
  const carving = new Path2D('M-.36.3V-.3H.36V.3H-.12V-.06H.12V.08');
  for (let inner = FROG_RADIUS; inner < reach; inner += COURSE) {
    const count = Math.round(inner * 2.4 + 6);
    const span = FULL_CIRCLE / count;
    for (let flag = 0; flag < count; flag++) {
      ctx.save();
      ctx.translate(centre.x, centre.y);
      ctx.rotate(inner + flag * span);
      ctx.beginPath();
      ctx.arc(0, 0, inner, -span / 2, span / 2);
      ctx.arc(0, 0, inner + COURSE, span / 2, -span / 2, true);
      ctx.closePath();
      ctx.fillStyle = lit(floor, (fraction(random) - 0.5) * (look.dark ? 0.07 : 0.13));
      ctx.fill();
      outline(ctx, 0.055, lit(floor, look.dark ? -0.35 : -0.17));
      ctx.translate(inner + COURSE / 2, 0);
      if (inner < 2 || fraction(random) < 0.3) {
        ctx.lineWidth = 0.08;
        ctx.strokeStyle = lit(floor, look.dark ? 0.08 : -0.12);
        ctx.stroke(carving);
      }
      ctx.restore();
    }
  }
}

function paintFern(ctx: Context, look: Look, { floor }: Stone, x: number, y: number): void {
  const color = mix(look.finish === 'soft' ? LEAF : look.wall, floor, look.dark ? 0.55 : 0.2);
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(x * 3 + y);
  for (let leaf = 0; leaf < 9; leaf++) {
    const length = 0.72 - leaf * 0.04;
    ctx.rotate(2.4);
    ctx.beginPath();
    ctx.moveTo(0, 0);
    ctx.quadraticCurveTo(length, length * 0.65, length * 2, 0);
    ctx.quadraticCurveTo(length, -length * 0.55, 0, 0);
    ctx.lineTo(length * 1.5, 0.02);
    ctx.fillStyle = lit(color, leaf * 0.035 - 0.18);
    ctx.fill();
    outline(ctx, 0.03, lit(color, -0.35));
  }
  ctx.restore();
}

/** The playfield's floor, or as much of the temple around it as `area` takes in. */
export function paintFloor(
  ctx: Context,
  look: Look,
  stone: Stone,
  track: Track,
  area: Patch = { x: 0, y: 0, ...track.field },
): void {
  const { frog, field } = track;
  const { width, height } = field;
  const across = Math.max(frog.x - area.x, area.x + area.width - frog.x);
  const down = Math.max(frog.y - area.y, area.y + area.height - frog.y);
  // The joints between flagstones are not quite opaque.
  fillArea(ctx, area, css(stone.floor));
  paintFlags(ctx, look, stone, frog, Math.min(FURTHEST, Math.hypot(across, down)));
  if (look.finish === 'flat') return;
  const shadow = lit(stone.channel, -0.3, look.dark ? 0.6 : 0.3);
  ctx.fillStyle = radial(ctx, width * 0.45, height * 0.42, height * 0.85, '#fff1', '#8880', shadow);
  ctx.fillRect(area.x, area.y, area.width, area.height);
  for (const { x, y, luck } of scatter({ field, area }, 3.2)) {
    const distance = Math.max(-x, -y, x - width, y - height);
    // The jungle closes in with distance, and never reaches the playfield.
    if (distance > 1.5 && luck < distance / 9) paintFern(ctx, look, stone, x, y);
  }
  for (const along of [0.2, 1.9, width - 1.7, width - 0.1]) {
    for (const across of [0, height]) {
      if (clearance(track, { x: along, y: across }) > 1.3)
        paintFern(ctx, look, stone, along, across);
    }
  }
}

export function paintPlinth(ctx: Context, { kerb, edge }: Stone, { x, y }: Point): void {
  const radius = FROG_RADIUS + 0.2;
  ctx.save();
  ctx.translate(x, y);
  disc(ctx, 0.07, 0.12, radius + 0.03, '#0003');
  disc(ctx, 0, 0, radius, css(kerb));
  outline(ctx, 0.05, edge);
  disc(ctx, 0, 0, radius - 0.3, lit(kerb, -0.16));
  disc(ctx, 0.08, 0.13, radius - 0.6, '#0003');
  for (let stud = 0; stud < 20; stud++) {
    ctx.rotate(FULL_CIRCLE / 20);
    oval(ctx, radius - 0.16, 0, 0.05, 0.11, lit(kerb, -0.22));
  }
  ctx.restore();
}
