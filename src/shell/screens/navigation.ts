import type { ReactiveElement } from 'lit';
import type { Size } from '../../core/math.js';
import type { Status } from '../element/events.js';
import type { Offer, Step, Takeover } from '../feature.js';
import type { Action, Controls } from '../game.js';
import type { Focus } from '../input/focus.js';
import type { InputTarget } from '../input/input.js';
import type { PlayListener, Referee } from '../play/referee.js';
import { afterRender } from '../ui/after-render.js';
import { RESTART } from '../ui/icons.js';
import type { PanelModel } from '../ui/model.js';
import type { Questions } from './questions.js';

export interface NavigationNeeds {
  host: ReactiveElement;
  referee: Referee;
  focus: Focus;
  questions: Questions;
  /** Whether a press is left over from the game that has just ended. */
  isLeftOver: () => boolean;
  /** Whether the first move starts a game. */
  isTurnBased: boolean;
  hasMenu: () => boolean;
  isTurned: () => boolean;
  /** Offers Escape to the features, and returns whether one took it. */
  offerEscape: () => boolean;
  offer: () => Offer | undefined;
  /** Whether a feature has something for the start screen. */
  hasWelcome: () => boolean;
  sequel: () => Step | undefined;
  takeover: () => Takeover | undefined;
  toggleMute: () => void;
}

/** Knows which screen is on, and so what Play, Pause, Escape and the rest do just now. */
export class Navigation implements InputTarget, PlayListener {
  /** The menu, or a feature's panel in its place. */
  #sheet?: 'menu' | (() => PanelModel);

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

  get isTurned(): boolean {
    return this.needs.isTurned();
  }

  get isMenuOpen(): boolean {
    return this.#sheet === 'menu' ? this.needs.hasMenu() : !!this.#sheet;
  }

  get panel(): PanelModel | undefined {
    return this.#sheet === 'menu' ? undefined : this.#sheet?.();
  }

  /** Whether a game that has not begun waits for a button, and not for a move. */
  get hasStartScreen(): boolean {
    return !this.needs.isTurnBased || !!this.needs.offer() || this.needs.hasWelcome();
  }

  get isLive(): boolean {
    if (this.isMenuOpen || this.needs.takeover()) return false;
    return this.status === 'playing' || (this.status === 'ready' && !this.hasStartScreen);
  }

  statusChanged(status: Status): void {
    if (status === 'playing') this.#sheet = undefined;
  }

  proceed(): void {
    const takeover = this.needs.takeover();
    const offer = this.needs.offer();
    if (takeover) takeover.togglePause();
    else if (this.needs.questions.open) this.needs.questions.answer(false);
    else if (this.isMenuOpen) this.closeMenu();
    else if (offer) offer.accept();
    else if (!this.needs.isLeftOver()) this.#moveOn();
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
    if (this.status === 'ready') referee.reset(referee.terms);
    else this.#giveUp('restart', () => referee.restart(referee.termsAgain));
  }

  /** What one of the game's own buttons does. */
  useTool({ asks, label, icon, run }: Action): void {
    const { questions, referee } = this.needs;
    if (!asks) return run();
    questions.ask({ text: asks, label, icon }, () => {
      referee.resume();
      run();
    });
  }

  /** Drops the game for one with the rules just chosen. */
  newGame(): void {
    this.#giveUp('newGame', () => {
      this.needs.referee.reset();
      this.closeMenu();
    });
  }

  openMenu(panel?: () => PanelModel): void {
    const { host, referee, focus } = this.needs;
    referee.pause();
    // A listener may have resumed the game.
    if (this.status === 'playing') return;
    this.#sheet = panel ?? 'menu';
    afterRender(host, '.menu [data-action=close]', (close) => focus.moveTo(close));
  }

  closeMenu(): void {
    this.#sheet = undefined;
    this.needs.host.requestUpdate();
    this.needs.focus.moveTo();
  }

  /** Each press goes one step out. The one after a pause is the page's, which may close a dialog. */
  escape(): boolean {
    return this.#closeScreen() || this.needs.offerEscape() || this.stepBack();
  }

  stepBack(): boolean {
    if (this.#closeScreen()) return true;
    const wasPlaying = this.status === 'playing';
    this.needs.referee.pause();
    return wasPlaying;
  }

  #moveOn(): void {
    const sequel = this.status === 'over' && this.needs.sequel();
    if (sequel) sequel.accept();
    else this.play();
  }

  #closeScreen(): boolean {
    const { questions } = this.needs;
    const takeover = this.needs.takeover();
    if (takeover) takeover.close();
    else if (questions.open) questions.answer(false);
    else if (this.isMenuOpen) this.closeMenu();
    else return false;
    return true;
  }

  #giveUp(label: string, act: () => void): void {
    const { questions, referee } = this.needs;
    if (referee.hasScoreToLose) questions.ask({ text: 'askRestart', label, icon: RESTART }, act);
    else act();
  }
}
