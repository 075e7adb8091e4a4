import type { HexSnapshot, HexState } from '../hex/state.js';
import type { StackConfig } from './settings.js';

/** Bubbles that a rival has sent, and the tick from which they may arrive. */
export interface Threat {
  count: number;
  dueAt: number;
}

export interface Computer {
  /** How long it thinks about each shot. */
  thinkingTicks: number;
  readyAt: number;
  /** The angle that it is turning to. */
  target: number | null;
}

export interface State extends HexState, Pick<StackConfig, 'mode' | 'filled'> {
  /** Clearing the stage before this tick earns a bonus. */
  parTick: number;
  /** By player, from 0. */
  threats: Threat[];
  computer: Computer | null;
}

export interface BubbleStackSnapshot extends HexSnapshot {
  rival?: HexSnapshot;
}
