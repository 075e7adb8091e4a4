import type { ReactiveElement } from 'lit';
import type { Size } from '../core/math.js';
import type { CommonConfig } from '../settings/common.js';
import { Appearance } from './page/appearance.js';
import { Attention } from './page/attention.js';
import { Attributes } from './config/attributes.js';
import { EventQueue, type Status } from './element/events.js';
import type { Controls, Game } from './game.js';
import { HeldButtons } from './input/buttons.js';
import type { Device, InputTarget } from './input/input.js';
import { Gamepads } from './input/gamepads.js';
import { Keyboard } from './input/keyboard.js';
import { Pointers } from './input/pointers.js';
import { Notices } from './ui/notices.js';
import { Options } from './config/options.js';
import { windowOf } from './page/controller.js';
import { Panels } from './panels.js';
import { Reactions } from './reactions.js';
import { Referee, type RefereeHost } from './play/referee.js';
import { Screen } from './screen.js';
import { createServices } from './services.js';
import type { Services, Session } from './play/session.js';
import { Speaker } from './sound/speaker.js';
import { SoundSwitches } from './sound/switches.js';
import { Preferences } from './storage/preferences.js';
import { Scores } from './storage/scores.js';
import { Language } from './text/language.js';

/** Wires the parts of the shell together, behind an element's public face. */
export class Cabinet implements RefereeHost, InputTarget {
  readonly events: EventQueue;
  readonly attributes: Attributes;
  readonly preferences: Preferences;
  readonly options: Options;
  readonly scores: Scores;
  readonly switches: SoundSwitches;
  readonly speaker: Speaker;
  readonly panels: Panels;
  readonly reactions = new Reactions(this);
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

  constructor(
    readonly host: ReactiveElement,
    readonly game: Game,
  ) {
    this.events = new EventQueue(host, game.tag);
    this.attributes = new Attributes(host, game, (name) => {
      this.preferences.overrule(name);
      if (name === 'storage') this.scores.invalidate();
    });
    const usesStorage = (): boolean => this.attributes.config.storage;
    const access = (): Storage | undefined =>
      usesStorage() ? windowOf(host).localStorage : undefined;
    this.preferences = new Preferences(host, game.tag, usesStorage, access);
    this.options = new Options(game, this.attributes, this.preferences);
    this.scores = new Scores(host, game, access);
    this.switches = new SoundSwitches(this.attributes, this.preferences);
    this.speaker = new Speaker(host, game.tune, this.switches, () => this.status);
    this.panels = new Panels(host);
    this.language = new Language(host, game);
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
    new Gamepads(host, this, this.#buttons);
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

  get best(): number {
    return this.scores.best(this.session.config);
  }

  get isMenuOpen(): boolean {
    return this.panels.shown.menu && this.config().menu;
  }

  get isLive(): boolean {
    const startsByPlaying = this.status === 'ready' && !!this.game.turnBased;
    return this.status === 'playing' || (startsByPlaying && !this.isMenuOpen);
  }

  get goalText(): string {
    return this.config().goalText ?? this.language.text('goalReached');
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
    return this.options.config;
  }

  beforeStop(): void {
    this.screen.loop.catchUp();
    this.#buttons.releaseAll();
    this.#pointers.cancelAll();
  }

  record({ config, score }: Session): number {
    this.scores.add(config, score, this.preferences.latest('name') ?? '');
    return this.scores.best(config);
  }

  used(device: Device): void {
    this.speaker.hasGesture = true;
    if (device === this.device) return;
    this.device = device;
    this.host.requestUpdate();
  }

  proceed(): void {
    if (this.isMenuOpen) this.closeMenu();
    else if (!this.reactions.hasJustEnded) this.play();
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

  /** What the Restart button does. A new board is all that a game which has not begun can offer. */
  restart(): void {
    this.focus();
    if (this.status === 'ready') this.referee.reset();
    else this.referee.restart();
  }

  toggleMute(): void {
    this.switches.toggleMute();
    this.speaker.sync();
    this.speaker.play('swap');
  }

  openMenu(): void {
    const { panels } = this;
    this.referee.pause();
    const focusClose = (): void =>
      panels.find('.menu [data-action=close]')?.focus(this.#focusOptions);
    // A listener may have resumed the game.
    if (this.status !== 'playing') panels.show({ menu: true }, focusClose);
  }

  closeMenu(): void {
    this.panels.show({ menu: false });
    this.focus();
  }

  escape(): boolean {
    const { isMenuOpen, status } = this;
    if (isMenuOpen) this.closeMenu();
    else this.togglePause();
    return isMenuOpen || status === 'playing' || status === 'paused';
  }

  focus(): void {
    this.screen.canvas.focus(this.#focusOptions);
  }

  get #focusOptions(): FocusOptions {
    return { preventScroll: true, focusVisible: this.device === 'Keys' };
  }
}
