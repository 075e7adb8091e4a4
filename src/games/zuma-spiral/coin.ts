import { distance, range, type Point } from '../../core/math.js';
import { between, fraction } from '../../core/random.js';
import { TICKS_PER_SECOND } from '../../core/state.js';
import { awardBonus } from './matches.js';
import type { State } from './state.js';
import { clearance } from './track.js';

export const COIN_TICKS = 7 * TICKS_PER_SECOND;
const COIN_POINTS = 150;
const EDGE = 0.7;
const TRIES = 40;

export function scheduleCoin(state: State): void {
  state.coin = null;
  state.nextCoinAt = state.tick + between(state.random, 9, 18) * TICKS_PER_SECOND;
}

/** Somewhere off the track and far from the frog, so that the chain tends to be in the way. */
function hardSpot({ random, track }: State): Point | undefined {
  const anywhere = (side: number): number => EDGE + fraction(random) * (side - 2 * EDGE);
  return range(1, TRIES)
    .map(() => ({ x: anywhere(track.field.width), y: anywhere(track.field.height) }))
    .sort((a, b) => distance(b, track.frog) - distance(a, track.frog))
    .find((spot) => distance(spot, track.frog) > 3 && clearance(track, spot) > 1.25);
}

export function updateCoin(state: State): void {
  if (state.coin) {
    if (state.tick - state.coin.since < COIN_TICKS) return;
    scheduleCoin(state);
    state.happenings.push({ type: 'coin-gone' });
  } else if (state.config.coins && state.tick >= state.nextCoinAt) {
    const spot = hardSpot(state);
    if (!spot) return scheduleCoin(state);
    state.coin = { ...spot, since: state.tick };
    state.happenings.push({ type: 'coin-shown' });
  }
}

export function collectCoin(state: State): void {
  awardBonus(state, 'coin', state.coin!, COIN_POINTS);
  scheduleCoin(state);
}
