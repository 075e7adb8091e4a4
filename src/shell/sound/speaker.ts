import type { ReactiveController, ReactiveElement } from 'lit';
import type { Status } from '../element/events.js';
import { AudioLine } from './audio-line.js';
import { playCue } from './cues.js';
import { Music } from './music.js';
import type { Cue, Tune } from './notation.js';
import type { SoundSwitches } from './switches.js';

const MUSIC_TICK_MS = 400;
const MUSIC_AHEAD_SECONDS = 1;
/** The same cue again within this time would only add loudness. */
const REPEAT_SECONDS = 0.035;

/** Plays a game's effects and tune, while it is played and the switches allow. */
export class Speaker implements ReactiveController {
  /** Browsers allow no sound before the player's first click or key. */
  #hasGesture = false;
  readonly #effects = new AudioLine();
  readonly #tune = new AudioLine();
  readonly #music: Music;
  readonly #playedAt = new Map<Cue, number>();
  #timerId?: number;
  /** The closing jingle, which outlasts the game. */
  #ending?: AudioScheduledSourceNode;

  constructor(
    private readonly host: ReactiveElement,
    tune: Tune,
    private readonly switches: SoundSwitches,
    private readonly status: () => Status,
  ) {
    this.#music = new Music(tune);
    host.addController(this);
  }

  /** The player has pressed something. */
  allow(): void {
    this.#hasGesture = true;
    this.sync();
  }

  toggleMute(): void {
    this.switches.toggleMute();
    this.sync();
    this.play('swap');
  }

  play(cue: Cue, step?: number): void {
    const { input } = this.#effects;
    if (!input || this.status() !== 'playing') return;
    const now = input.context.currentTime;
    if (Math.abs(now - (this.#playedAt.get(cue) ?? -1)) < REPEAT_SECONDS) return;
    this.#playedAt.set(cue, now);
    playCue(input, cue, now, step);
  }

  playEnding(cue: Cue): void {
    const { input } = this.#effects;
    if (!input) return;
    // After the sound of the last move.
    const ending = (this.#ending = playCue(input, cue, input.context.currentTime + 0.3));
    ending.onended = () => {
      if (this.#ending === ending) this.#ending = undefined;
      this.sync();
    };
  }

  /** Opens and closes the lines. Best called within the gesture, which Safari insists on. */
  sync(): void {
    const status = this.status();
    if (status !== 'over') this.#ending = undefined;
    const mayPlay =
      this.host.isConnected && (this.#hasGesture || !!navigator.userActivation?.hasBeenActive);
    const isPlaying = mayPlay && status === 'playing';

    if ((isPlaying || (mayPlay && this.#ending)) && this.switches.isOn('effects')) {
      this.#effects.open();
    } else {
      this.#effects.close();
      this.#ending = undefined;
    }
    if (isPlaying && this.switches.isOn('music')) this.#startMusic();
    else this.#stopMusic();
  }

  hostUpdated(): void {
    this.sync();
  }

  hostDisconnected(): void {
    // Waiting tells a removal from a move.
    queueMicrotask(() => {
      if (this.host.isConnected) return;
      this.sync();
      this.#effects.release();
      this.#tune.release();
    });
  }

  #startMusic(): void {
    this.#tune.open();
    const { input } = this.#tune;
    if (!input || this.#timerId) return;
    const schedule = (): void => this.#music.scheduleAhead(input, MUSIC_AHEAD_SECONDS);
    this.#timerId = setInterval(schedule, MUSIC_TICK_MS);
    schedule();
  }

  #stopMusic(): void {
    if (this.#timerId) clearInterval(this.#timerId);
    this.#timerId = undefined;
    this.#tune.close();
    this.#music.interrupt();
  }
}
