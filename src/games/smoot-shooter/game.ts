import { lazy, modeOf } from '../../core/lazy.js';
import { adventureChoices } from '../../settings/adventure.js';
import type { Game, Stat } from '../../shell/game.js';
import { HexControls } from '../hex/controls.js';
import { hexLevels } from '../hex/levels.js';
import { narrateHex } from '../hex/narration.js';
import * as quizGame from '../hex/quiz/game.js';
import { wellOf, type Command } from '../hex/state.js';
import * as adventureGame from './adventure/game.js';
import { messages } from './messages.js';
import * as pairsMessages from '../hex/pairs-messages.js';
import { tune } from './narration.js';
import { layOut, type Layout } from '../hex/layout.js';
import { rules, type SmootShooterSnapshot, type State } from './rules.js';
import { settings, type Declared } from './settings.js';
import { createView } from './view.js';

/** Each comes with its rules. */
const adventure = lazy(adventureGame, 'smoot-shooter-adventure');
const quiz = lazy(quizGame, 'smoot-shooter-quiz');

type Key = keyof typeof messages;

const layoutOf = (state: State): Layout => layOut(state, 0.12, 0.14);

function stats(state: State): Stat<Key>[] {
  const { countdown } = wellOf(state);
  const shown: Stat<Key>[] = [{ label: 'level', value: state.level }];
  if (countdown < Infinity)
    shown.push({ label: 'misses', value: countdown, urgent: countdown < 2 });
  return shown;
}

export const game: Game<Declared, State, Command, SmootShooterSnapshot, Key> = {
  tag: 'smoot-shooter',
  settings,
  rules,
  field: (state) => layoutOf(state).field,
  createView: (stage) => createView(stage, layoutOf(stage.state)),
  messages,
  select: (config) => modeOf(config, { adventure, quiz })?.gameAt(config, game),
  choices: adventureChoices,
  features: [adventure, quiz, lazy(pairsMessages, 'pairs')],
  tune,
  figures: ['launcher'],
  playAt: ({ isCompact }) => (isCompact ? 0.46 : 0.58),
  stats,
  levels: hexLevels,
  createControls: (stage) => new HexControls(stage, layoutOf(stage.state)),
  minor: ['bounce'],
  narrate: narrateHex,
};
