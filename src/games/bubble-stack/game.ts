import type { Player } from '../../core/state.js';
import type { Controls, Game, Rival, Stat } from '../../shell/game.js';
import { HexControls } from '../hex/controls.js';
import { hexLevels } from '../hex/levels.js';
import { wellOf, type Command } from '../hex/state.js';
import { layoutOf } from './layout-view.js';
import { messages } from './messages.js';
import { narrate, tune } from './narration.js';
import { WARNING_SHOTS } from './rules.js';
import { scene } from './scene.js';
import type { Declared } from './settings.js';
import type { Key, StackStage } from './stage.js';
import type { BubbleStackSnapshot, StackCommand, State } from './state.js';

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

function rivals(state: State): [Rival<Key>, Rival<Key>] | undefined {
  const [first, second] = state.wells;
  if (!second) return undefined;
  const person = { name: 'player', wins: 'winner' } as const;
  const other = state.isOnline ? ({ ...person, name: 'rival' } as const) : person;
  return [
    { ...(isShared(state) ? person : { name: 'you', wins: 'won' }), score: first!.score },
    {
      ...(state.computer ? { name: 'computer', wins: 'computerWins' } : other),
      score: second.score,
    },
  ];
}

const isShared = ({ mode, computer, isOnline }: State): boolean =>
  mode === 'versus' && !computer && !isOnline;

function sharedKeys(stage: StackStage): string | undefined {
  const lineOf = (player: Player): string =>
    `${stage.text('player', { player })}: ${stage.text(`keys${player}`)}`;
  return isShared(stage.state) ? `${lineOf(1)}\n${lineOf(2)}` : undefined;
}

function createControls(stage: StackStage): Controls<Key, Command> {
  const { state } = stage;
  return new HexControls(stage, layoutOf(state), isShared(state) ? SHARED_KEYS : undefined);
}

export const game: Game<Declared, State, StackCommand, BubbleStackSnapshot, Key> = {
  ...scene,
  messages,
  tune,
  figures: ['launcher'],
  playAt: ({ isCompact }) => (isCompact ? 0.53 : 0.62),
  stats,
  levels: (config) => (config.mode === 'stages' ? hexLevels(config) : undefined),
  rivals,
  sharedKeys,
  createControls,
  narrate,
};
