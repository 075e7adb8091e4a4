import { lazy, modeOf } from '../../core/lazy.js';
import { hashOf } from '../../core/random.js';
import type { Message } from '../../element/catalogue.js';
import type { Choice, Game, Stat } from '../../shell/game.js';
import { HexControls } from '../hex/controls.js';
import { hexLevels } from '../hex/levels.js';
import * as pairsMessages from '../hex/pairs-messages.js';
import * as quizGame from '../hex/quiz/game.js';
import { wellOf } from '../hex/state.js';
import * as adventureGame from './adventure/game.js';
import { layoutOf } from './layout-view.js';
import { messages } from './messages.js';
import { narrate, tune } from './narration.js';
import { rules } from './rules.js';
import { settings, type Declared, type StackConfig } from './settings.js';
import type { Key } from './stage.js';
import type { BubbleStackSnapshot, StackCommand, State } from './state.js';
import { ceilingStats } from './stats-view.js';
import * as versusControls from './versus-controls.js';
import { createView } from './view.js';

/** It has come for any game that has two players. */
const versus = lazy(versusControls, 'bubble-stack-versus');
/** Each comes with its rules. */
const adventure = lazy(adventureGame, 'bubble-stack-adventure');
const quiz = lazy(quizGame, 'bubble-stack-quiz');

function choices(config: StackConfig): Choice<Key>[] {
  const { mode, board, pairs } = config;
  if (config.opponent === 'online' || config.objective !== null) return [];
  const offer = (setting: 'mode' | 'opponent', ...options: Key[]): Choice<Key> => ({
    setting,
    label: setting,
    options,
    // There the bar has a level's objective.
    onStart: mode !== 'adventure',
  });
  const opponent = { ...offer('opponent', 'human', 'computer'), splitsPlay: true, within: 'mode' };
  return [
    // Side by side, two boards would be too small to read.
    ...(board === null && !pairs
      ? [{ ...offer('mode', 'stages', 'timed', 'versus'), extra: 'adventure' }]
      : []),
    ...(mode === 'versus' ? [opponent] : []),
  ];
}

function stats(state: State): Stat<Key>[] {
  if (state.mode === 'versus') {
    return [{ label: state.computer ? 'computer' : 'rival', value: wellOf(state, 2).score }];
  }
  return [{ label: 'level', value: state.level }, ...ceilingStats(wellOf(state))];
}

export const game: Game<Declared, State, StackCommand, BubbleStackSnapshot, Key> = {
  tag: 'bubble-stack',
  settings,
  rules,
  select: (config) => modeOf(config, { adventure, quiz })?.gameAt(config, game),
  field: (state) => layoutOf(state).field,
  // Few games of the other modes have a second level, so each takes other sets.
  roundOf: ({ mode }, level, seed) => level - 1 + (mode === 'stages' ? 0 : hashOf(seed) >>> 16),
  choices,
  createView: (stage) => createView(stage, layoutOf(stage.state)),
  // The rest come with `versus`.
  messages: messages as typeof messages & Record<Key, Message>,
  features: [adventure, versus, quiz, lazy(pairsMessages, 'pairs')],
  tune,
  figures: ['launcher'],
  playAt: ({ isCompact }) => (isCompact ? 0.53 : 0.62),
  stats,
  levels: (config) => (config.mode === 'stages' ? hexLevels(config) : undefined),
  rivals: (state) => versus.module?.rivals(state),
  sharedKeys: (stage) => versus.module?.sharedKeys(stage),
  createControls: (stage) =>
    new HexControls(stage, layoutOf(stage.state), versus.module?.keysOf(stage.state)),
  minor: ['bounce'],
  narrate,
};
