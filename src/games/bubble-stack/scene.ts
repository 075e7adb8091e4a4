import { hashOf } from '../../core/random.js';
import type { Choice, Scene } from '../../shell/game.js';
import { layoutOf } from './layout-view.js';
import { rules } from './rules.js';
import { settings, type Declared, type StackConfig } from './settings.js';
import type { Key } from './stage.js';
import type { BubbleStackSnapshot, StackCommand, State } from './state.js';
import { createView } from './view.js';

function choices(config: StackConfig): Choice<Key>[] {
  const { mode, board, pairs } = config;
  if (config.opponent === 'online') return [];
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

export const scene: Scene<Declared, State, StackCommand, BubbleStackSnapshot, Key> = {
  tag: 'bubble-stack',
  settings,
  rules,
  field: (state) => layoutOf(state).field,
  // Few games of the other modes have a second level, so each takes other sets.
  roundOf: ({ mode }, level, seed) => level - 1 + (mode === 'stages' ? 0 : hashOf(seed) >>> 16),
  choices,
  createView: (stage) => createView(stage, layoutOf(stage.state)),
};
