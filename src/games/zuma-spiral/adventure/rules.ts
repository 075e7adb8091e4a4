import { colorIn, levelsIn, type LevelText } from '../../../adventure/level.js';
import { createLevelState, isTarget, judge, snapshotOf } from '../../../adventure/state.js';
import { range } from '../../../core/math.js';
import { createRandom, pick } from '../../../core/random.js';
import type { Rules } from '../../../core/rules.js';
import { finish, levelStatsOf } from '../../../core/state.js';
import { colorsAmong } from '../../../settings/board.js';
import { fixedColorCount } from '../../../settings/colors.js';
import { isUnsettled } from '../chain.js';
import { feed } from '../deal.js';
import { LAYOUTS, type TrackName } from '../layouts.js';
import { OPENING, RUSHED, trackFor } from '../levels.js';
import { awardBonus } from '../matches.js';
import { MORE_LAYOUTS } from '../more-layouts.js';
import {
  apply,
  checkSkull,
  COMMANDS,
  driveChain,
  emptyState,
  isAtSkull,
  pour,
  snapshot,
  watchDanger,
  type Command,
  type ZumaSpiralSnapshot,
} from '../play.js';
import type { SpiralConfig } from '../config.js';
import { firstInWay, fly, flyShots } from '../shots.js';
import type { Shot, SpiralHappening } from '../state.js';
import { trackFrom, type Track } from '../track.js';
import { LEVELS } from './levels.js';
import { take, WITH_PIECES } from './matches.js';
import { codeIn, decode, dress, kindOf, parse } from './pieces.js';
import { inLane, type Lane, type State } from './state.js';

/** Every level rolls as fast as this one of the usual game. */
const PACE_LEVEL = 2;
const COIN_POINTS = 150;
/** Of a level that has no chain. */
const GENERATED = { balls: 40, colors: 4 };

/** Whether the chain comes round again for as long as the objective takes. */
export const isEndless = ({ objective }: State): boolean => objective.count !== undefined;

export function countTargets(state: State, codes: number[]): number {
  return codes.filter((code) => isTarget(state, decode(code))).length;
}

/** The codes that are still inside a lane's gate. One that is dealt at random counts as plain. */
function waitingIn({ chain, line, dealt }: Lane): number[] {
  return line.length ? line.slice(dealt) : range(1, chain.dealer.waiting).fill(1);
}

function judgeLevel(state: State): void {
  const left = isEndless(state)
    ? []
    : [...state.balls.map(codeIn), ...state.lanes.flatMap(waitingIn)];
  const hasSettled = !state.shots.length && !isUnsettled(state);
  judge(state, countTargets(state, state.taken), countTargets(state, left), hasSettled);
  state.taken = [];
}

/** Keeps two balls ready, in colours that are on any track. As `fixed`, the usual rules leave them be. */
function restock(state: State): void {
  const { magazine, balls, random } = state;
  const onTrack = colorsAmong(balls.filter(({ at }) => at >= 0).map(({ color }) => color));
  const colors = onTrack.length ? onTrack : state.colors;
  for (const slot of [0, 1]) {
    const round = (magazine[slot] ??= { color: 0, fixed: true });
    round.fixed = true;
    if (round.isAuthored || colors.includes(round.color)) continue;
    if (slot === 0 && round.color) state.happenings.push({ type: 'reload' });
    round.color = pick(random, colors);
  }
}

function feedLane(state: State, lane: Lane, headAt?: number): void {
  const { balls } = state;
  const { line } = lane;
  const before = balls.length;
  feed(state, headAt);
  if (!line.length) return;
  for (const ball of balls.slice(before)) dress(ball, line[lane.dealt++ % line.length]!);
}

function rollLane(state: State, lane: Lane): void {
  const { balls, dealer } = state;
  if (balls.length) driveChain(state, PACE_LEVEL, WITH_PIECES);
  feedLane(state, lane);
  // What has no colour could never be matched, so it goes with the last ball that has one.
  if (balls.length && !dealer.waiting && !balls.some(({ color }) => colorIn(color)))
    take(state, [...balls]);
  watchDanger(state);
}

/** A coin that is hit is taken, and so is the shot. Returns whether that is still in the air. */
function flyShot(state: State, shot: Shot): boolean {
  const hit = state.phase === 'rolling' ? firstInWay(state, shot, shot.speed) : undefined;
  const lane = state.lanes.find(({ chain }) => chain.balls.includes(hit!)) ?? state.lanes[0]!;
  return inLane(state, lane, () => {
    if (hit && kindOf(hit.code) === 'coin') {
      take(state, [hit]);
      awardBonus(state, 'coin', hit, COIN_POINTS);
      return false;
    }
    const isFlying = fly(state, shot);
    if (hit)
      dress(
        state.balls.find(({ id }) => id === state.created - 1)!,
        shot.color,
      );
    return isFlying;
  });
}

function step(state: State): void {
  const { lanes, happenings } = state;
  const before = happenings.length;
  flyShots(state, (_, shot) => flyShot(state, shot));
  if (state.phase === 'pouring') {
    for (const ball of state.balls) ball.was = ball.at;
    if (inLane(state, lanes[state.lostLane]!, () => pour(state))) finish(state, 'skull');
    return;
  }
  for (const lane of lanes) inLane(state, lane, () => rollLane(state, lane));
  if (happenings.length > before || !state.movesLeft) {
    judgeLevel(state);
    restock(state);
  }
  if (!state.balls.length) finish(state, 'no-moves');
  for (const lane of lanes) {
    if (state.outcome || state.phase !== 'rolling') return;
    if (isAtSkull(lane.chain)) inLane(state, lane, () => checkSkull(state));
    if (state.phase !== 'rolling') state.lostLane = lanes.indexOf(lane);
  }
}

function tracksOf(config: SpiralConfig, name?: string): Track[] {
  const layout =
    config.track || !name ? undefined : (MORE_LAYOUTS.get(name) ?? LAYOUTS[name as TrackName]);
  const track = layout ? trackFrom(layout) : trackFor(config, config.startLevel);
  const { width, height } = track.field;
  const points = track.points.map(({ x, y }) => ({ x: width - x, y: height - y }));
  return track.isTwin ? [track, { ...track, points }] : [track];
}

export function createLevel(config: SpiralConfig, seed: string, levels: LevelText[]): State {
  const [chain, , ammo = '', trackName] = levels[config.startLevel - 1]!;
  const codes = parse(chain)[0]!;
  const tracks = tracksOf(config, trackName);
  const state: State = {
    ...emptyState(config, seed, tracks[0]!),
    ...createLevelState<SpiralHappening>(config, seed, levels),
    colors: codes.length
      ? colorsAmong(codes.map(colorIn))
      : range(1, fixedColorCount(config) ?? GENERATED.colors),
    magazine: parse(ammo)[0]!.map((color) => ({ color, fixed: true, isAuthored: true })),
    lanes: [],
    lostLane: 0,
    taken: [],
  };
  // Twin tracks take half of the chain each.
  const share = Math.ceil((codes.length || GENERATED.balls) / tracks.length);
  state.lanes = tracks.map((track, place) => {
    const line = codes.slice(place * share, (place + 1) * share);
    const size = codes.length ? line.length : share;
    const waiting = isEndless(state) && size ? Infinity : size;
    const dealer = { ...state.dealer, random: createRandom(`chain ${place} ${seed}`), waiting };
    const rushTo = track.length * RUSHED;
    return {
      chain: { track, balls: [], dealer, pace: 0, rushTo, inDanger: false },
      line,
      dealt: 0,
    };
  });
  for (const lane of state.lanes)
    inLane(state, lane, () => feedLane(state, lane, state.track.length * OPENING));
  restock(state);
  judgeLevel(state);
  return state;
}

export const rules: Rules<SpiralConfig, State, Command, ZumaSpiralSnapshot> = {
  version: 1,
  create: (config, seed) => createLevel(config, seed, levelsIn(config, LEVELS)),
  commands: () => COMMANDS,
  apply(state, command) {
    const isAtEnd = state.lanes.some(({ chain }) => isAtSkull(chain));
    if (command.type === 'fire' && (isAtEnd || !state.movesLeft)) return;
    apply(state, command);
    state.movesLeft = state.moveLimit - levelStatsOf(state).moves;
    restock(state);
  },
  isMoving: () => true,
  step,
  snapshot(state) {
    const { chain, loaded, next, ...usual } = snapshot(state);
    const shown = state.balls.filter(({ at }) => at >= 0 && at <= state.track.length);
    return {
      ...usual,
      chain: chain.map((ball, place) => {
        const kind = kindOf(shown[place]!.code);
        return { ...ball, color: colorIn(ball.color), ...(kind && { kind }) };
      }),
      ...{ loaded: colorIn(loaded), next: colorIn(next) },
      ...snapshotOf(state),
    };
  },
};
