import { advance } from '../../../src/core/rules.ts';
import { place } from '../../../src/games/zuma-spiral/chain.ts';
import { rules } from '../../../src/games/zuma-spiral/rules.ts';
import { settings } from '../../../src/games/zuma-spiral/settings.ts';
import { SHOT_SPEED } from '../../../src/games/zuma-spiral/shots.ts';
import { deal } from '../../support/rules.js';

export const LETTERS = '.RBYGPO';

export const start = (attributes, seed) => deal({ rules, settings }, attributes, seed);

/** Moves the whole chain so that its head is at `headAt`, and ends the opening rush. */
export function moveTo(state, headAt) {
  const shift = headAt - state.balls[0].at;
  for (const ball of state.balls) {
    ball.was = ball.at += shift;
    place(state, ball);
  }
  state.rushTo = 0;
  return state;
}

/** A slow chain in the open, in board notation. */
export const puzzle = (chain, more) =>
  moveTo(start({ chain, speed: 0.25, coins: 'off', ...more }), 30);

/** The chain from its head, with a space for each gap. */
export const chainOf = ({ balls }) =>
  balls
    .map(({ color, joined }) => LETTERS[color] + (joined ? '' : ' '))
    .join('')
    .trim();

/** Puts a shot a tick away from the ball at `index`, toward its `front` or `back`. */
export function shoot(state, letter, index, side = 'front') {
  const { x, y, headingX, headingY } = state.balls[index];
  const along = side === 'front' ? 0.3 : -0.3;
  const [dx, dy] = [headingY, -headingX];
  state.shots.push({
    x: x + headingX * along - dx,
    y: y + headingY * along - dy,
    dx,
    dy,
    color: LETTERS.indexOf(letter),
    speed: SHOT_SPEED,
    threaded: false,
  });
}

export function run(state, ticks) {
  for (let tick = 0; tick < ticks; tick++) advance(rules, state);
}

/** Returns how many ticks it took. */
export function runUntil(state, condition) {
  for (let ticks = 0; ticks < 20_000; ticks++) {
    if (condition(state)) return ticks;
    advance(rules, state);
  }
  throw new Error(`never came true: ${condition}`);
}

export const land = (state) => runUntil(state, () => !rules.snapshot(state).flying);

export const happened = (state, type) => state.happenings.filter((each) => each.type === type);
