import { hashOf } from '../../core/random.js';
import type { Player } from '../../core/state.js';
import type { Choice, Controls, Game, Rival, Stat } from '../../shell/game.js';
import { HexControls } from '../hex/controls.js';
import { layOut, type Layout } from '../hex/layout.js';
import { hexLevels } from '../hex/levels.js';
import { wellOf, type Command } from '../hex/state.js';
import { ROOF, WALL } from './cabinet-art.js';
import { messages } from './messages.js';
import { narrate, tune } from './narration.js';
import { rules, WARNING_SHOTS } from './rules.js';
import { settings, type Declared, type StackConfig } from './settings.js';
import type { Key, StackStage } from './stage.js';
import type { BubbleStackSnapshot, State } from './state.js';
import { createView } from './view.js';

/** Each player has the side of the keyboard that their board is on. Space and X stay player 1's. */
const SHARED_KEYS: Controls['keys'] = {
  KeyA: ['left', 1],
  KeyD: ['right', 1],
  KeyW: ['up', 1],
  KeyS: ['swap', 1],
  ArrowLeft: ['left', 2],
  ArrowRight: ['right', 2],
  ArrowUp: ['up', 2],
  ArrowDown: ['swap', 2],
  Enter: ['act', 2],
  NumpadEnter: ['act', 2],
};

const layoutOf = (state: State): Layout => layOut(state, WALL, ROOF);

function stats(state: State): Stat<Key>[] {
  const { countdown } = wellOf(state);
  if (state.mode === 'versus') {
    return [{ label: state.computer ? 'computer' : 'rival', value: wellOf(state, 2).score }];
  }
  const shown: Stat<Key>[] = [{ label: 'level', value: state.level }];
  const urgent = countdown <= WARNING_SHOTS;
  if (countdown < Infinity) shown.push({ label: 'shots', value: countdown, urgent });
  return shown;
}

function rivals({ wells: [first, second], computer }: State): [Rival<Key>, Rival<Key>] | undefined {
  if (!second) return undefined;
  const person = { name: 'player', wins: 'winner' } as const;
  return [
    { ...(computer ? { name: 'you', wins: 'won' } : person), score: first!.score },
    { ...(computer ? { name: 'computer', wins: 'computerWins' } : person), score: second.score },
  ];
}

const isShared = ({ mode, computer }: State): boolean => mode === 'versus' && !computer;

function sharedKeys(stage: StackStage): string | undefined {
  const lineOf = (player: Player): string =>
    `${stage.text('player', { player })}: ${stage.text(`keys${player}`)}`;
  return isShared(stage.state) ? `${lineOf(1)}\n${lineOf(2)}` : undefined;
}

function choices({ mode, board, pairs }: StackConfig): Choice<Key>[] {
  const offer = (setting: 'mode' | 'opponent', ...options: Key[]): Choice<Key> => ({
    setting,
    label: setting,
    options,
    onStart: true,
  });
  const opponent = { ...offer('opponent', 'human', 'computer'), splitsPlay: true, within: 'mode' };
  return [
    // Side by side, two boards would be too small to read.
    ...(board === null && !pairs ? [offer('mode', 'stages', 'timed', 'versus')] : []),
    ...(mode === 'versus' ? [opponent] : []),
  ];
}

function createControls(stage: StackStage): Controls<Key, Command> {
  const { state } = stage;
  return new HexControls(stage, layoutOf(state), isShared(state) ? SHARED_KEYS : undefined);
}

export const game: Game<Declared, State, Command, BubbleStackSnapshot, Key> = {
  tag: 'bubble-stack',
  settings,
  rules,
  messages,
  tune,
  figures: ['launcher'],
  playAt: ({ isCompact }) => (isCompact ? 0.53 : 0.62),
  field: (state) => layoutOf(state).field,
  stats,
  // Few games of the other modes have a second level, so each takes other sets.
  roundOf: ({ mode }, level, seed) => level - 1 + (mode === 'stages' ? 0 : hashOf(seed) >>> 16),
  levels: (config) => (config.mode === 'stages' ? hexLevels(config) : undefined),
  rivals,
  sharedKeys,
  choices,
  createView: (stage) => createView(stage, layoutOf(stage.state)),
  createControls,
  narrate,
};
