import { between, chance, pick } from '../../core/random.js';
import { POWERS, type Ball, type State } from './state.js';
import { locate } from './track.js';

const POWER_CHANCE = 0.05;

export function createBall(state: State, color: number, at: number): Ball {
  const { x, y, headingX, headingY } = locate(state.track, at);
  return {
    x,
    y,
    headingX,
    headingY,
    id: state.created++,
    color,
    power: null,
    at,
    was: at,
    upAt: 0,
    width: 1,
    entry: null,
    threaded: false,
    joined: false,
    holdsGap: false,
    roll: 0,
    combo: 0,
  };
}

/** Adds a ball behind the tail. If they touch, it takes over moving the group. */
function append(state: State, color: number, at: number, touches: boolean): Ball {
  const tail = state.balls.at(-1);
  const ball = createBall(state, color, at);
  if (tail && touches) {
    tail.joined = true;
    ball.roll = tail.roll;
    ball.was -= tail.at - tail.was;
  }
  state.balls.push(ball);
  return ball;
}

/** Colours come in runs that stop short of a match, and so lengthen when a match does. */
function nextColor({ dealer, colors, match, balls }: State): number {
  if (!dealer.runLeft) {
    const others = colors.filter((color) => color !== dealer.color);
    const unlikeTail = others.filter((color) => color !== balls.at(-1)?.color);
    dealer.color = pick(dealer.random, unlikeTail.length ? unlikeTail : others);
    dealer.runLeft = between(dealer.random, Math.max(1, match - 2), match - 1);
  }
  dealer.runLeft--;
  return dealer.color;
}

/** Deals balls until the tail is inside the gate. An empty track gets its head at `headAt`. */
export function feed(state: State, headAt = -1): void {
  const { balls, dealer, config } = state;
  while (dealer.waiting > 0) {
    const tail = balls.at(-1);
    if (tail && tail.at < -1) return;
    // Where an explosion took the tail, the rest starts from the gate.
    const touches = !!tail && (tail.at < 0 || headAt > -1);
    const at = touches ? tail.at - (tail.width + 1) / 2 : headAt;
    const ball = append(state, nextColor(state), at, touches);
    if (config.powerUps && chance(dealer.random, POWER_CHANCE)) {
      ball.power = pick(dealer.random, POWERS);
    }
    dealer.waiting--;
  }
}

/** Lays out an author's chain, in which 0 is a gap. */
export function lay(state: State, line: number[], headAt: number): void {
  line.forEach((color, i) => {
    if (color) append(state, color, headAt - i, !!line[i - 1]).holdsGap = line[i - 1] === 0;
  });
}
