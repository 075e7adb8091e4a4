import { colorIn, levelsIn, type LevelText } from '../../../adventure/level.js';
import { createLevelState, judge, snapshotOf } from '../../../adventure/state.js';
import { centreOf } from '../../../core/cells.js';
import { range, type Point } from '../../../core/math.js';
import { pick } from '../../../core/random.js';
import type { Rules } from '../../../core/rules.js';
import { finish, levelStatsOf, TICKS_PER_SECOND } from '../../../core/state.js';
import { launch, type Ball } from '../balls.js';
import {
  cellsOf,
  claimedShare,
  claimEmptyRegions,
  fill,
  GROUND,
  isSolid,
  OPEN,
  WALL,
} from '../grid.js';
import type { Grid } from '../grid.js';
import { moveBalls } from '../physics.js';
import { play, type Command, type FuzzBallSnapshot } from '../play.js';
import type { FuzzConfig } from '../config.js';
import { create, type FuzzHappening } from '../state.js';
import { openBeside, roomOf, takePieces } from './claims.js';
import { LEVELS } from './levels.js';
import { decode, isTarget, kindOf, parse } from './pieces.js';
import { drive, smash, split } from './special-balls.js';
import type { State } from './state.js';

export const USUAL_BOARD = { columns: 24, rows: 16 };
const YOUNG_SPEED = 2.2;

export function countTargets(state: State, codes: (number | undefined)[]): number {
  return codes.filter((code = 0) => isTarget(state, decode(code))).length;
}

/** Deals with what has happened since the outbox had `from` in it, and counts the objective. */
function settle(state: State, from: number): void {
  const { objective, happenings } = state;
  const walls = happenings.slice(from).filter((each) => each.type === 'wall');
  const taken = walls.flatMap((wall) => takePieces(state, wall));
  const left = [...state.balls, ...state.pickUps, ...state.young].map(({ code }) => code);
  const gain =
    objective.kind === 'claim'
      ? Math.floor(claimedShare(state.grid)) - objective.done
      : countTargets(state, taken);
  judge(state, gain, countTargets(state, left), !state.line.length);
  if (!state.balls.length) finish(state, 'no-moves');
  if (state.outcome) state.line = [];
}

function step(state: State): void {
  const { balls, young, grid, happenings } = state;
  const from = happenings.length;
  const heavy = balls.filter(({ code }) => kindOf(code) === 'heavy');
  const before = heavy.map(({ vx, vy }) => [vx, vy] as const);
  for (const ball of balls) drive(state, ball);
  if (young.length) moveBalls(young, grid, 1 / TICKS_PER_SECOND);
  play.step(state);
  if (happenings.length > from) settle(state, from);
  if (state.outcome) return;
  const settled = happenings.length;
  heavy.forEach((ball, place) => {
    const [vx, vy] = before[place]!;
    if (vx * ball.vx < 0 || vy * ball.vy < 0) smash(state, ball);
  });
  if (happenings.length > settled) settle(state, settled);
}

function ballAt({ grid, random, ballSpeed }: State, cell: number, code: number): Ball {
  const spot = centreOf(grid, cell);
  return { ...spot, ...launch(random, ballSpeed), color: colorIn(code), code, last: spot };
}

function largestRoom(grid: Grid): number[] {
  const unseen = new Set(cellsOf(grid, OPEN));
  let largest: number[] = [];
  for (const cell of unseen) {
    const room = roomOf(grid, centreOf(grid, cell));
    for (const each of room) unseen.delete(each);
    if (room.length > largest.length) largest = room;
  }
  return largest;
}

/** A field with no ball of its own gets the usual number, in its largest room. */
function dealBalls(state: State, count: number): void {
  const { grid, random, colors } = state;
  let free = largestRoom(grid);
  for (const place of range(0, Math.min(count, Math.floor(free.length / 8)) - 1)) {
    const cell = pick(random, free);
    free = free.filter((other) => other !== cell);
    state.balls.push(ballAt(state, cell, colors[place % colors.length]!));
  }
}

function setOut(state: State, codes: number[], ballCount: number): void {
  const { grid, random } = state;
  codes.forEach((code, cell) => {
    const kind = kindOf(code);
    const piece = { ...centreOf(grid, cell), code };
    if (kind === 'wall') fill(grid, cell, GROUND);
    else if (kind === 'young') state.young.push({ ...piece, ...launch(random, YOUNG_SPEED) });
    else if (colorIn(code)) state.balls.push(ballAt(state, cell, code));
    else if (code) state.pickUps.push(piece);
  });
  if (!state.balls.length) dealBalls(state, ballCount);
  // A room with no ball in it is solid from the start.
  claimEmptyRegions(grid, state.balls);
  const isInPlay = ({ x, y }: Point): boolean => !isSolid(grid, x, y);
  state.pickUps = state.pickUps.filter(isInPlay);
  state.young = state.young.filter(isInPlay);
  grid.given = grid.solid;
  state.isGiven = grid.cells.map((kind) => kind !== OPEN);
  for (const cell of cellsOf(grid, GROUND))
    if (openBeside(grid, cell).length) grid.cells[cell] = WALL;
}

export function createLevel(config: FuzzConfig, seed: string, levels: LevelText[]): State {
  const [board] = levels[config.startLevel - 1]!;
  const rows = board ? parse(board) : [];
  const size = board ? { columns: rows[0]!.length, rows: rows.length } : USUAL_BOARD;
  const usual = create({ ...config, ...size, balls: 0, startLevel: 1 }, seed);
  const state: State = {
    ...usual,
    ...createLevelState<FuzzHappening>(config, seed, levels),
    // The objective ends a level, and never the share that the usual game asks for.
    ...{ colors: usual.colors, target: Infinity },
    ...{ isGiven: [], pickUps: [], young: [], thawAt: 0 },
  };
  setOut(state, rows.flat(), config.balls);
  if (state.balls.length) settle(state, 0);
  return state;
}

export const rules: Rules<FuzzConfig, State, Command, FuzzBallSnapshot> = {
  ...play,
  version: 1,
  create: (config, seed) => createLevel(config, seed, levelsIn(config, LEVELS)),
  apply(state, command) {
    const { happenings, movesLeft } = state;
    const [from, lines] = [happenings.length, levelStatsOf(state).moves];
    if (command.type === 'build' && !movesLeft) return;
    play.apply(state, command);
    if (levelStatsOf(state).moves === lines) return;
    state.movesLeft--;
    split(state);
    settle(state, from);
  },
  step,
  snapshot(state) {
    const { balls, ...usual } = play.snapshot(state);
    return {
      ...usual,
      balls: balls.map((ball, place) => {
        const kind = kindOf(state.balls[place]!.code);
        return { ...ball, ...(kind && { kind }) };
      }),
      pieces: [...state.pickUps, ...state.young].map(({ code, x, y }) => ({
        kind: kindOf(code)!,
        x,
        y,
      })),
      ...snapshotOf(state),
    };
  },
};
