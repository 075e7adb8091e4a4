import type { Size } from '../../core/math.js';
import type { Status } from '../element/events.js';
import type { Controls } from '../game.js';

export type Device = 'Mouse' | 'Touch' | 'Keys';

/** What the keyboard, pointers and gamepads act on. */
export interface InputTarget {
  readonly status: Status;
  /** Whether input goes to the game's controls. */
  readonly isLive: boolean;
  readonly controls: Controls;
  readonly field: Size;
  /** Notes what the player is using, so that instructions can be worded for it. */
  used(device: Device): void;
  /** Does what the Play button would. */
  proceed(): void;
  togglePause(): void;
  toggleMute(): void;
  /** Returns whether there was anything to close or pause. */
  escape(): boolean;
  focus(): void;
}
