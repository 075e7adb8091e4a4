import type { Game, Stat } from '../../shell/game.js';
import { BlocksControls } from './controls.js';
import { messages } from './messages.js';
import { narrate, tune } from './narration.js';
import type { ColorBlocksSnapshot, Command, State } from './rules.js';
import { scene } from './scene.js';
import type { Declared } from './settings.js';
import type { Key } from './stage.js';
import { levels } from './stars.js';
import type { BlocksView } from './view.js';

function stats({ classic, level, boards, grid, movesLeft }: State): Stat<Key>[] {
  const shown: Stat<Key>[] = [];
  if (!classic || level > 1 || boards.length) shown.push({ label: 'level', value: level });
  else shown.push({ label: 'blocks', value: grid.cells.filter(Boolean).length });
  if (movesLeft < Infinity)
    shown.push({ label: 'moves', value: movesLeft, urgent: movesLeft <= 3, isVital: true });
  return shown;
}

export const game: Game<Declared, State, Command, ColorBlocksSnapshot, Key> = {
  ...scene,
  messages,
  tune,
  turnBased: true,
  stats,
  levels,
  createControls: (stage, view: BlocksView) => new BlocksControls(stage, view),
  narrate,
};
