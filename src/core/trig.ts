// Engines disagree on the last bits of Math.sin and its kin, which would let a seeded game drift
// apart between browsers. These use only arithmetic that IEEE 754 defines exactly.

/** Angles are in hundredths of a degree, so that commands can carry them as whole numbers. */
export const DEGREE = 100;
export const TURN = 360 * DEGREE;
export const RADIANS_PER_ANGLE = (2 * Math.PI) / TURN;

/** The same direction, from 0 up to a full turn. */
export function wrapAngle(angle: number): number {
  return ((angle % TURN) + TURN) % TURN;
}

export function sine(angle: number): number {
  const wrapped = wrapAngle(angle);
  const inHalf = wrapped % (TURN / 2);
  const x = Math.min(inHalf, TURN / 2 - inHalf) * RADIANS_PER_ANGLE;
  // Taylor series, in Horner's form.
  let sum = 1;
  for (let n = 20; n > 0; n -= 2) sum = 1 - (sum * x * x) / (n * (n + 1));
  return wrapped > TURN / 2 ? -x * sum : x * sum;
}

export function cosine(angle: number): number {
  return sine(angle + TURN / 4);
}

/** The whole angle whose cosine and sine point along (x, y), from 0 up to a full turn. */
export function angleOf(x: number, y: number): number {
  let low = 0;
  let high = TURN / 2;
  while (high - low > 0.01) {
    const middle = (low + high) / 2;
    if (cosine(middle) * Math.abs(y) > sine(middle) * x) low = middle;
    else high = middle;
  }
  // On the negative x axis nothing lies to the left, so the search above stays at zero.
  const half = y === 0 && x < 0 ? TURN / 2 : Math.round(low);
  return wrapAngle(y < 0 ? -half : half);
}
