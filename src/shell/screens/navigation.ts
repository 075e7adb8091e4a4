import type { ReactiveElement } from 'lit';
import type { Size } from '../../core/math.js';
import type { Status } from '../element/events.js';
import type { Offer, Takeover } from '../feature.js';
import type { Controls } from '../game.js';
import type { Focus } from '../input/focus.js';
import type { InputTarget } from '../input/input.js';
import type { PlayListener, Referee } from '../play/referee.js';
import { afterRender } from '../ui/after-render.js';

/** A key that was being pressed as the game ended must not start the next. */
const END_GUARD_MS = 1000;

export interface NavigationNeeds {
  host: ReactiveElement;
  referee: Referee;
  focus: Focus;
  /** Whether the first move starts a game. */
  isTurnBased: boolean;
  hasMenu: () => boolean;
  offer: () => Offer | undefined;
  takeover: () => Takeover | undefined;
  toggleMute: () => void;
}

/** Knows which screen is on, and so what Play, Pause, Escape and the rest do just now. */
export class Navigation implements InputTarget, PlayListener {
  #wantsMenu = false;
  #endedAt = -Infinity;

  constructor(private readonly needs: NavigationNeeds) {}

  get status(): Status {
    return this.needs.referee.status;
  }

  get controls(): Controls {
    return this.needs.referee.session.controls;
  }

  get field(): Size {
    return this.needs.referee.session.field;
  }

  get isMenuOpen(): boolean {
    return this.#wantsMenu && this.needs.hasMenu();
  }

  /** Whether a game that has not begun waits for a button, and not for a move. */
  get hasStartScreen(): boolean {
    return !this.needs.isTurnBased || !!this.needs.offer();
  }

  get isLive(): boolean {
    if (this.isMenuOpen || this.needs.takeover()) return false;
    return this.status === 'playing' || (this.status === 'ready' && !this.hasStartScreen);
  }

  statusChanged(status: Status): void {
    if (status === 'playing') this.#wantsMenu = false;
    if (status === 'over') this.#endedAt = performance.now();
  }

  proceed(): void {
    const takeover = this.needs.takeover();
    const offer = this.needs.offer();
    if (takeover) takeover.togglePause();
    else if (this.isMenuOpen) this.closeMenu();
    else if (offer) offer.accept();
    else if (this.status !== 'over' || performance.now() - this.#endedAt >= END_GUARD_MS) {
      this.play();
    }
  }

  /** What the Play button does. */
  play(): void {
    this.needs.focus.moveTo();
    this.needs.referee.start();
  }

  togglePause(): void {
    const takeover = this.needs.takeover();
    if (takeover) takeover.togglePause();
    else if (this.status === 'paused') this.play();
    else this.needs.referee.pause();
  }

  toggleMute(): void {
    this.needs.toggleMute();
  }

  /** What the Restart button does. A new board is all that a game which has not begun can offer. */
  restart(): void {
    const { focus, referee } = this.needs;
    focus.moveTo();
    if (this.status === 'ready') referee.reset();
    else referee.restart();
  }

  /** Drops the game for one with the rules just chosen. */
  newGame(): void {
    this.needs.referee.reset();
    this.closeMenu();
  }

  openMenu(): void {
    const { host, referee, focus } = this.needs;
    referee.pause();
    // A listener may have resumed the game.
    if (this.status === 'playing') return;
    this.#wantsMenu = true;
    afterRender(host, '.menu [data-action=close]', (close) => focus.moveTo(close));
  }

  closeMenu(): void {
    this.#wantsMenu = false;
    this.needs.host.requestUpdate();
    this.needs.focus.moveTo();
  }

  escape(): boolean {
    const { isMenuOpen, status } = this;
    const takeover = this.needs.takeover();
    if (takeover) takeover.close();
    else if (isMenuOpen) this.closeMenu();
    else this.togglePause();
    return !!takeover || isMenuOpen || status === 'playing' || status === 'paused';
  }
}
