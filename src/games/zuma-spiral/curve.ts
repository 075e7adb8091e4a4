import { distance, lerp, range, type Point } from '../../core/math.js';

/** The arc length from one point of a measured curve to the next. The unit is a ball's width. */
export const STEP = 0.25;

const CURVE_PIECES = 16;
/** How far toward a right angle's corner the handles of a circular arc reach. */
const ARC_HANDLE = 0.55;
const MAX_EASINGS = 120;

function toward(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

function bezier(...controls: Point[]): Point[] {
  return range(0, CURVE_PIECES).map((piece) => {
    let points = controls;
    while (points.length > 1) {
      const outer = points;
      points = outer.slice(1).map((to, i) => toward(outer[i]!, to, piece / CURVE_PIECES));
    }
    return points[0]!;
  });
}

/** A smooth line that passes through every point. */
export function curveThrough(points: Point[]): Point[] {
  return points.slice(1).flatMap((to, i) => {
    const from = points[i]!;
    // Handles in proportion to their own stretch keep a short one from looping.
    const handle = (origin: Point, before: Point, after: Point): Point => {
      const share = distance(from, to) / 3 / (distance(before, after) || 1);
      return {
        x: origin.x + (after.x - before.x) * share,
        y: origin.y + (after.y - before.y) * share,
      };
    };
    const leaving = handle(from, points[i - 1] ?? from, to);
    return bezier(from, leaving, handle(to, points[i + 2] ?? to, from), to);
  });
}

/** Straight lines between the points, with each corner rounded. */
export function roundCorners(points: Point[], radius: number): Point[] {
  return points.flatMap((corner, i) => {
    const before = points[i - 1];
    const after = points[i + 1];
    if (!before || !after) return [corner];
    const cut = Math.min(radius, distance(before, corner) / 2, distance(corner, after) / 2);
    const from = toward(corner, before, cut / distance(before, corner));
    const to = toward(corner, after, cut / distance(corner, after));
    return bezier(from, toward(from, corner, ARC_HANDLE), toward(to, corner, ARC_HANDLE), to);
  });
}

/** Points along a line, one `STEP` of arc length apart. */
export function measure(line: Point[]): Point[] {
  const points = line.slice(0, 1);
  let ahead = STEP;
  for (let i = 1; i < line.length; i++) {
    const length = distance(line[i - 1]!, line[i]!);
    for (; ahead <= length; ahead += STEP) {
      points.push(toward(line[i - 1]!, line[i]!, ahead / length));
    }
    ahead -= length;
  }
  return points;
}

/** Widens the bends of a measured curve in which neighbouring balls would overlap, if it can. */
export function easeBends(measured: Point[]): Point[] | undefined {
  let points = measured;
  for (let easing = 0; easing < MAX_EASINGS; easing++) {
    const current = points;
    const isTight = current.map((point, i) => {
      const neighbour = current[i + 1 / STEP];
      return !!neighbour && distance(point, neighbour) < 0.96;
    });
    if (!isTight.includes(true)) return points;
    const eased = current.map((point, i) => {
      const before = current[i - 1];
      const after = current[i + 1];
      const isInBend = isTight.slice(Math.max(0, i - 8), i + 5).includes(true);
      return before && after && isInBend ? toward(point, toward(before, after, 0.5), 0.7) : point;
    });
    points = measure(eased);
  }
  return undefined;
}
