import { pick } from '../../core/random.js';
import { colorsAmong } from '../../settings/board.js';
import type { State } from './state.js';

function colorsInPlay({ balls, colors }: State): number[] {
  const onTrack = balls.filter(({ at }) => at >= 0);
  return onTrack.length ? colorsAmong(onTrack.map(({ color }) => color)) : colors;
}

/** Keeps two balls ready, and recolours any whose colour has left the track. */
export function restock(state: State): void {
  const { magazine, random } = state;
  const colors = colorsInPlay(state);
  for (let slot = 0; slot < 2; slot++) {
    const round = (magazine[slot] ??= { color: pick(random, colors), fixed: false });
    if (round.fixed || colors.includes(round.color)) continue;
    round.color = pick(random, colors);
    if (slot === 0) state.happenings.push({ type: 'reload' });
  }
}

export function swap(state: State): void {
  const { magazine } = state;
  [magazine[0], magazine[1]] = [magazine[1]!, magazine[0]!];
  state.happenings.push({ type: 'swap' });
}
