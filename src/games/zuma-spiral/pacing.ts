import { clamp, lerp } from '../../core/math.js';
import { TICKS_PER_SECOND } from '../../core/state.js';
import { fixedColorCount } from '../../settings/colors.js';
import { MAX_BALLS } from './layouts.js';
import { isActive, type State } from './state.js';

/** Ball widths a second in level 1, and what level 2 adds. */
const PACES = { easy: [0.75, 0.29], normal: [0.95, 0.46], hard: [1.15, 0.64] } as const;
/** Each level adds less than the last, and all of them together this many times what level 2 does. */
const MOST_GAINS = 70;
const MORE_BALLS_A_LEVEL = 10;
const LEVELS_A_COLOR = 6;
/** The share of extra time that the chain takes for each colour past the fourth. */
const COLOR_RELIEF = 0.24;
/** What keeps the longer match from being a wall: a slower chain, and no new colour for a while. */
const HARDER_PACE = 0.75;
const HARDER_COLOR_HOLD = 3;
/** Slower still for the rest of that level, whose runs were dealt for the shorter match. */
const CHANGEOVER_PACE = 0.55;
/** A survival game would double its pace in this time, even with no level gained. */
const CREEP_TICKS = 15 * 60 * TICKS_PER_SECOND;
const RUSH = 0.3;
const REVERSE = -0.04;
/** The chain hurries whenever less than this is in sight, and never reverses out of it. */
const IN_SIGHT = 7;

export function isSurvival({ config }: Pick<State, 'config'>): boolean {
  return config.balls === Infinity && config.chain === null;
}

export function ballCount(state: Pick<State, 'config' | 'level'>): number {
  if (isSurvival(state)) return Infinity;
  return Math.min(MAX_BALLS, state.config.balls + MORE_BALLS_A_LEVEL * (state.level - 1));
}

export function colorCount({ config, level, harderSince, colors }: State): number {
  const fixed = fixedColorCount(config);
  if (fixed) return fixed;
  if (harderSince !== null && level < harderSince + HARDER_COLOR_HOLD) return colors.length;
  return Math.min(6, 4 + Math.floor((level - 1) / LEVELS_A_COLOR));
}

/** From 0 while the head is far from the skull to 1 when it is there. */
export function danger({ balls, track }: Pick<State, 'balls' | 'track'>): number {
  return clamp(((balls[0]?.at ?? 0) / track.length - 0.72) / 0.28, 0, 1);
}

function cruisingPace(state: State, level: number): number {
  const { config, track } = state;
  const pacing = PACES[config.difficulty];
  const gains = (MOST_GAINS * (level - 1)) / (MOST_GAINS + level - 1);
  let pace = ((pacing[0] + pacing[1] * gains) * track.pace * config.speed) / TICKS_PER_SECOND;
  pace /= 1 + COLOR_RELIEF * clamp(state.colors.length - 4, 0, 4);
  if (state.harderSince !== null)
    pace *= state.harderSince === level ? CHANGEOVER_PACE : HARDER_PACE;
  if (isSurvival(state)) pace *= 1 + state.tick / CREEP_TICKS;
  return Math.min(pace, RUSH);
}

/** The speed that the tail is heading for. */
export function targetPace(state: State, level = state.level): number {
  const head = state.balls[0]?.at ?? 0;
  if (isActive(state, 'reverse') && head > IN_SIGHT) return REVERSE;
  const cruise = cruisingPace(state, level) * lerp(1, 0.45, danger(state));
  const rush = Math.min(RUSH, (Math.max(state.rushTo, IN_SIGHT / 2) - head) * 0.03);
  return Math.max(0, rush) + cruise * (isActive(state, 'slow') ? 0.3 : 1);
}
