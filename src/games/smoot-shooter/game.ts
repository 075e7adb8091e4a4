import type { Game, Stat } from '../../shell/game.js';
import { HexControls } from '../hex/controls.js';
import { hexLevels } from '../hex/levels.js';
import { narrateHex } from '../hex/narration.js';
import { wellOf, type Command } from '../hex/state.js';
import { messages } from './messages.js';
import { tune } from './narration.js';
import type { SmootShooterSnapshot, State } from './rules.js';
import { layoutOf, scene, type Key } from './scene.js';
import type { Declared } from './settings.js';

function stats(state: State): Stat<Key>[] {
  const { countdown } = wellOf(state);
  const shown: Stat<Key>[] = [{ label: 'level', value: state.level }];
  if (countdown < Infinity)
    shown.push({ label: 'misses', value: countdown, urgent: countdown < 2 });
  return shown;
}

export const game: Game<Declared, State, Command, SmootShooterSnapshot, Key> = {
  ...scene,
  messages,
  tune,
  figures: ['launcher'],
  playAt: ({ isCompact }) => (isCompact ? 0.46 : 0.58),
  stats,
  levels: hexLevels,
  createControls: (stage) => new HexControls(stage, layoutOf(stage.state)),
  narrate: narrateHex,
};
