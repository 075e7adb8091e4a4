import { lazy, modeOf } from '../../core/lazy.js';
import { adventureChoices } from '../../settings/adventure.js';
import type { Game, Stat } from '../../shell/game.js';
import { HEART } from '../../shell/ui/icons.js';
import * as adventureGame from './adventure/game.js';
import { SpiralControls } from './controls.js';
import { messages } from './messages.js';
import * as pairsMessages from './pairs-messages.js';
import { narrate, tune } from './narration.js';
import type { Command, ZumaSpiralSnapshot } from './play.js';
import * as quizGame from './quiz/game.js';
import { rules } from './rules.js';
import { settings, type Declared } from './settings.js';
import type { Key } from './stage.js';
import { levels } from './stars.js';
import type { State } from './state.js';
import { SpiralView } from './view.js';

/** Each comes with its rules. */
const adventure = lazy(adventureGame, 'zuma-spiral-adventure');
const quiz = lazy(quizGame, 'zuma-spiral-quiz');

function stats(state: State): Stat<Key>[] {
  const { level, match, harderSince, lives, config, balls, dealer, swallowed } = state;
  const shown: Stat<Key>[] = [
    { label: 'level', value: level },
    { label: 'match', value: match, urgent: harderSince === level },
  ];
  // The bar has room for three figures on a phone.
  if (config.lives === 1 && dealer.waiting < Infinity) {
    shown.push({ label: 'balls', value: balls.length + dealer.waiting + swallowed });
  }
  if (config.lives > 1)
    shown.push({ label: 'lives', icon: HEART, value: lives, urgent: lives < 2, isVital: true });
  return shown;
}

export const game: Game<Declared, State, Command, ZumaSpiralSnapshot, Key> = {
  tag: 'zuma-spiral',
  settings,
  rules,
  select: (config) => modeOf(config, { adventure, quiz })?.gameAt(config, game),
  field: ({ track }) => track.field,
  createView: (stage) => new SpiralView(stage),
  messages,
  choices: adventureChoices,
  features: [adventure, quiz, lazy(pairsMessages, 'pairs')],
  tune,
  figures: ['launcher', 'hazard'],
  playAt: ({ config }) => (config.track === 'ring' ? 0.27 : 0.93),
  stats,
  levels,
  createControls: (stage, view: SpiralView) => new SpiralControls(stage, view.aim),
  minor: ['meet', 'stray'],
  narrate,
};
