import type { ReactiveElement } from 'lit';
import type { Size } from '../core/math.js';
import type { Happening } from '../core/state.js';
import type { CommonConfig } from '../settings/common.js';
import { Appearance } from './appearance.js';
import { Attention } from './attention.js';
import { Attributes } from './attributes.js';
import { EventQueue, type Status } from './events.js';
import type { Controls, Game } from './game.js';
import { HeldButtons } from './input/buttons.js';
import type { Device, InputTarget } from './input/input.js';
import { Keyboard } from './input/keyboard.js';
import { Pointers } from './input/pointers.js';
import { Language } from './language.js';
import { Notices } from './notices.js';
import { Referee, type RefereeHost } from './referee.js';
import { Screen } from './screen.js';
import { createServices } from './services.js';
import type { Services, Session } from './session.js';

/** A key that was being pressed as the game ended must not start the next. */
const END_GUARD_MS = 700;

/** Wires the parts of the shell together, behind an element's public face. */
export class Cabinet implements RefereeHost, InputTarget {
  readonly events: EventQueue;
  readonly attributes: Attributes;
  readonly language: Language;
  readonly appearance: Appearance;
  readonly notices: Notices;
  readonly referee: Referee;
  readonly screen: Screen;
  readonly attention: Attention;
  readonly services: Services;
  readonly keyboard: Keyboard;
  readonly #buttons = new HeldButtons();
  readonly #pointers: Pointers;
  device: Device = matchMedia('(pointer: coarse)').matches ? 'Touch' : 'Mouse';
  best = 0;
  #statusSince = 0;

  constructor(
    readonly host: ReactiveElement,
    readonly game: Game,
  ) {
    this.events = new EventQueue(host, game.tag);
    this.attributes = new Attributes(host, game);
    this.language = new Language(game);
    this.appearance = new Appearance(host, () => this.config());
    this.notices = new Notices(host);
    this.referee = new Referee(game, this);
    this.screen = new Screen(host, game, this.referee, this.appearance);
    this.attention = new Attention(host, () => {
      this.referee.pause();
      this.#buttons.releaseAll();
    });
    this.services = createServices(this);
    this.keyboard = new Keyboard(this, this.#buttons);
    this.#pointers = new Pointers(this.screen.canvas, this, this.#buttons);
  }

  get status(): Status {
    return this.referee.status;
  }

  get session(): Session {
    return this.referee.session;
  }

  get controls(): Controls {
    return this.session.controls;
  }

  get field(): Size {
    return this.session.field;
  }

  get isLive(): boolean {
    return this.status === 'playing' || (this.status === 'ready' && !!this.game.turnBased);
  }

  get title(): string {
    return this.config().label ?? this.language.text('name');
  }

  /** One line on how to play, or on why this position cannot be played. */
  get instructions(): string {
    const { outcome } = this.session.state;
    return this.language.text(outcome ? `end-${outcome.reason}` : `how${this.device}`);
  }

  config(): CommonConfig {
    return this.attributes.config;
  }

  beforeStop(): void {
    this.screen.loop.catchUp();
    this.#buttons.releaseAll();
    this.#pointers.cancelAll();
  }

  statusChanged(): void {
    const { screen, status, session } = this;
    this.#statusSince = performance.now();
    screen.counter.shown = session.score;
    screen.loop.stop();
    if (status !== 'paused') screen.redraw();
    this.notices.dismiss();
    if (status === 'over' && this.referee.result!.won) {
      session.stage.effects.confetti(session.field, 70);
    }
  }

  happened(happening: Happening): void {
    const { view, stage, level } = this.session;
    if (happening.type === 'level-up') {
      stage.toast(stage.text('levelUp', { level }), 'banner');
      stage.sound('level');
      stage.effects.confetti(this.field, 24);
    }
    view.react(happening);
    this.game.narrate(stage, happening);
    this.screen.redraw();
    this.host.requestUpdate();
  }

  goalReached(): void {
    this.session.stage.effects.confetti(this.field, 40);
  }

  record({ score }: Session): number {
    return (this.best = Math.max(this.best, score));
  }

  used(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.host.requestUpdate();
  }

  proceed(): void {
    if (this.status === 'over' && performance.now() - this.#statusSince < END_GUARD_MS) return;
    this.play();
  }

  /** What the Play button does. */
  play(): void {
    this.focus();
    this.referee.start();
  }

  togglePause(): void {
    if (this.status === 'paused') this.play();
    else this.referee.pause();
  }

  toggleMute(): void {}

  escape(): boolean {
    const isInPlay = this.status === 'playing' || this.status === 'paused';
    this.togglePause();
    return isInPlay;
  }

  focus(): void {
    this.screen.canvas.focus({ preventScroll: true, focusVisible: this.device === 'Keys' });
  }
}
