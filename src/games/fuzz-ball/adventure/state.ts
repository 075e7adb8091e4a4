import type { AdventureState } from '../../../adventure/state.js';
import type { Point } from '../../../core/math.js';
import type { Body } from '../physics.js';
import type { FuzzHappening, State as FuzzState } from '../state.js';

export interface PickUp extends Point {
  code: number;
}

export interface State extends FuzzState, AdventureState<FuzzHappening> {
  /** For each cell, whether it is part of the field's own shape, which nothing breaks. */
  isGiven: boolean[];
  pickUps: PickUp[];
  /** They wander, and neither break a line nor keep ground from being claimed. */
  young: (Body & PickUp)[];
  /** The tick at which frozen balls thaw. */
  thawAt: number;
}
