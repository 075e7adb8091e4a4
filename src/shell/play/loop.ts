import { TICKS_PER_SECOND } from '../../core/state.js';
import type { Frame } from '../game.js';
import type { PageWindow } from '../page/host.js';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** A longer gap between frames is dropped, since nobody could have played through it. */
const LONGEST_GAP_MS = 250;
/** All decoration moves in the same frames, so that the others have little to repaint. */
const SLOW_STEP_SECONDS = 0.03;
/** With no time limit, a night away must not use up the four hours that can be saved and posted. */
const LONGEST_WAIT_MS = 600_000;

export interface Looped {
  /** Whether playing time passes. */
  isRunning(): boolean;
  /** Whether ticks change the game, so that every frame is needed. */
  isMoving(): boolean;
  /** Ticks until a waiting game's clock needs attention, or `Infinity`. */
  ticksToAlarm(): number;
  advance(ticks: number): void;
  /** Returns whether an animation needs another frame. */
  draw(frame: Frame): boolean;
}

/** Turns real time into fixed ticks. Asks for frames only while something moves. */
export class Loop {
  #page?: PageWindow;
  #frameId = 0;
  #timerId = 0;
  /** Real time that is not yet a whole tick. */
  #spareMs = 0;
  /** Time since decoration last moved. */
  #spareSeconds = 0;
  /** The last frame's timestamp, while one frame follows another. */
  #lastFrameAt?: number;
  /** Since when playing time has gone uncounted, while there are no frames. */
  #asleepSince?: number;

  constructor(private readonly game: Looped) {}

  get #blend(): number {
    return this.game.isMoving() ? Math.max(0, this.#spareMs / TICK_MS) : 1;
  }

  /** Asks for a frame from `page`. The loop goes on by itself for as long as it is needed. */
  wake(page: PageWindow): void {
    if (this.#frameId) return;
    this.#page = page;
    this.#noteSleep();
    this.#frameId = page.requestAnimationFrame(this.#onFrame);
  }

  /** Paints at once, as after a resize, and carries on only if something moves. */
  repaint(page: PageWindow): void {
    const isAnimating = this.game.draw({ seconds: 0, slowSeconds: 0, blend: this.#blend });
    this.#page = page;
    if (!this.#frameId) this.#continue(isAnimating);
  }

  /** Brings a waiting game's clock up to the present. */
  catchUp(): void {
    if (this.#asleepSince === undefined) return;
    const elapsed = performance.now() - this.#asleepSince;
    this.#asleepSince += elapsed;
    const isTimed = this.game.ticksToAlarm() < Infinity;
    this.#spend(isTimed ? elapsed : Math.min(elapsed, LONGEST_WAIT_MS));
  }

  /** Cancels the frame and the timer. Time from here to the next `wake` does not count. */
  stop(): void {
    this.#page?.cancelAnimationFrame(this.#frameId);
    this.#page?.clearTimeout(this.#timerId);
    this.#frameId = 0;
    this.#lastFrameAt = this.#asleepSince = undefined;
  }

  /** A new game inherits no part of a tick from the last. */
  rewind(): void {
    this.#spareMs = 0;
  }

  readonly #onFrame = (now: number): void => {
    const id = this.#frameId;
    const elapsed = this.#lastFrameAt === undefined ? TICK_MS : now - this.#lastFrameAt;
    if (this.#lastFrameAt === undefined) this.catchUp();
    else this.#spend(elapsed);
    // A listener has stopped the loop, and perhaps started it afresh.
    if (id !== this.#frameId) return;

    this.#asleepSince = undefined;
    this.#lastFrameAt = now;
    const seconds = Math.min(elapsed, LONGEST_GAP_MS) / 1000;
    const slowSeconds =
      (this.#spareSeconds += seconds) < SLOW_STEP_SECONDS ? 0 : this.#spareSeconds;
    this.#spareSeconds -= slowSeconds;
    const isAnimating = this.game.draw({ seconds, slowSeconds, blend: this.#blend });
    this.#frameId = 0;
    this.#continue(isAnimating);
  };

  #continue(isAnimating: boolean): void {
    const page = this.#page!;
    if (this.#timerId) page.clearTimeout(this.#timerId);
    this.#timerId = 0;
    if (isAnimating || (this.game.isRunning() && this.game.isMoving())) return this.wake(page);
    this.#lastFrameAt = undefined;
    this.#noteSleep();
    if (this.game.isRunning() && this.game.ticksToAlarm() < Infinity) this.#setAlarm(page);
  }

  #setAlarm(page: PageWindow): void {
    const onAlarm = (): void => {
      this.catchUp();
      if (!this.#frameId) this.#continue(false);
    };
    const delay = this.game.ticksToAlarm() * TICK_MS - this.#spareMs;
    this.#timerId = page.setTimeout(onAlarm, Math.ceil(delay));
  }

  #noteSleep(): void {
    if (this.#lastFrameAt === undefined && this.game.isRunning()) {
      this.#asleepSince ??= performance.now();
    }
  }

  #spend(milliseconds: number): void {
    if (!this.game.isRunning()) return;
    this.#spareMs += this.game.isMoving() ? Math.min(milliseconds, LONGEST_GAP_MS) : milliseconds;
    // The allowance keeps rounding from losing a tick when frames are exactly a tick apart.
    const ticks = Math.floor(this.#spareMs / TICK_MS + 1e-6);
    if (ticks <= 0) return;
    this.#spareMs -= ticks * TICK_MS;
    this.game.advance(ticks);
  }
}
