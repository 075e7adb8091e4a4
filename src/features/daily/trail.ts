import { range } from '../../core/math.js';
import type { Run } from '../../core/run.js';

const MOST_STRETCHES = 8;

function markOf(points: number, most: number): string {
  if (points <= 0) return '⬜';
  if (points === most) return '🟪';
  return points >= most / 2 ? '🟩' : '🟨';
}

/** How a game went, with nothing of its board: a square for the points of each stretch of moves. */
export function trailOf({ scoresBefore, moves, state, result }: Run): string {
  const stretches = Math.min(MOST_STRETCHES, moves);
  const scoreAt = (stretch: number): number =>
    scoresBefore[Math.round((stretch * moves) / stretches)] ?? state.score;
  const points = range(1, stretches).map((stretch) => scoreAt(stretch) - scoreAt(stretch - 1));
  return (
    points.map((each) => markOf(each, Math.max(...points))).join('') + (result?.won ? '🏆' : '')
  );
}
