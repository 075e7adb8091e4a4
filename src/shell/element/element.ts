import { LitElement, type CSSResult, type TemplateResult } from 'lit';
import { range } from '../../core/math.js';
import { secondsLeft } from '../../core/state.js';
import { themePalette } from '../../paint/look.js';
import { fixedColorCount } from '../../settings/colors.js';
import type { CommonConfig } from '../../settings/common.js';
import { Cabinet } from '../cabinet.js';
import type { Status } from './events.js';
import { waitForTurn } from './first-render.js';
import type { Game } from '../game.js';
import { windowOf } from '../page/controller.js';
import { addLanguage, type Catalogue } from '../text/catalogue.js';
import { decorate, renderFrame } from '../ui/frame.js';
import { styles } from '../ui/styles.js';

/** The settings as understood. `columns` and `rows` stand for `size`. */
export type PublicConfig<Config> = Omit<Config, 'colors' | 'size'> & { colors: string[] };

/** Lets `gameElement` reach an element's insides without making them public. */
export const cabinets = new WeakMap<object, Cabinet>();

/**
 * What every game's element has.
 *
 * @fires {ArcadeEvent<'game-start'>} game-start - A game began. `detail` has `game`, `seed` and `level`.
 * @fires {ArcadeEvent<'score'>} score - The score changed. `detail` has `game`, `score`, `delta`, `level` and `reason`, `count` where pieces were counted, and `player` in versus.
 * @fires {ArcadeEvent<'level-up'>} level-up - A new level began. `detail` has `game`, `level` and `score`.
 * @fires {ArcadeEvent<'goal-reached'>} goal-reached - The score reached `goal`, once a game. `detail` has `game`, `goal` and `score`.
 * @fires {ArcadeEvent<'game-over'>} game-over - The game ended. `detail` has `game`, `score`, `level`, `won`, `reason`, `seconds`, `best` and `seed`, and `winner` in versus.
 * @fires {ArcadeEvent<'status-change'>} status-change - `status` changed. `detail` has `game` and `status`.
 *
 * @slot - A caption, shown under the game.
 * @slot fallback - Shown only where the script has not run.
 *
 * @csspart frame - The box around the whole game.
 * @csspart hud - The bars above and below the playfield.
 * @csspart canvas - The playfield.
 * @csspart overlay - The start, pause and end screens, and the menu.
 * @csspart button - Every button.
 * @csspart play - The button that starts or resumes.
 *
 * @cssprop --arcade-background - The colour of the frame, and of the playfield's backdrop.
 * @cssprop --arcade-text - The colour of text and icons.
 * @cssprop --arcade-accent - The colour of the Play button, meters and the focus ring.
 * @cssprop [--arcade-radius=16px] - The radius of the frame's corners.
 * @cssprop --arcade-font - The font family.
 */
export abstract class ArcadeElement<
  Config = CommonConfig,
  Snapshot extends object = object,
> extends LitElement {
  static override styles = styles;

  /** Adds a language, or rewords some of one, for every game on the page. */
  static addLanguage(lang: string, messages: Catalogue): void {
    addLanguage(lang, messages);
  }

  readonly #cabinet: Cabinet;
  #logged = new Set<string>();

  constructor(game: Game) {
    super();
    cabinets.set(this, (this.#cabinet = new Cabinet(this, game)));
  }

  /** `ready`, `playing`, `paused` or `over`. */
  get status(): Status {
    return this.#cabinet.status;
  }

  /** The current game's score; player 1's in versus. */
  get score(): number {
    return this.#cabinet.session.score;
  }

  /** The current game's level. */
  get level(): number {
    return this.#cabinet.session.level;
  }

  /** The best score of a finished game under the same rules. */
  get best(): number {
    return this.#cabinet.best;
  }

  /** The settings as understood, by property name. */
  get config(): PublicConfig<Config> {
    const cabinet = this.#cabinet;
    const config = structuredClone(cabinet.config());
    if (!Array.isArray(config.colors)) {
      const count = fixedColorCount(config);
      const inPlay = count ? range(1, count) : cabinet.session.state.colors;
      const palette = themePalette(cabinet.appearance.look.theme);
      config.colors = inPlay.map((color) => palette[color - 1]!);
    }
    return config as unknown as PublicConfig<Config>;
  }

  /** What is wrong with the attributes as they are now. */
  get warnings(): string[] {
    const { attributes, appearance, game } = this.#cabinet;
    return [...attributes.warnings, ...appearance.warnings].map((text) => `<${game.tag}> ${text}`);
  }

  /** Gets to `playing` from any status. */
  start(): void {
    this.#cabinet.referee.start();
  }

  /** Pauses a game that is being played. */
  pause(): void {
    this.#cabinet.referee.pause();
  }

  /** Carries on with a paused game. */
  resume(): void {
    this.#cabinet.referee.resume();
  }

  /** Begins a new game at once; with `seed`, the same one. */
  restart(): void {
    this.#cabinet.referee.restart();
  }

  /** Gives the playfield the keyboard. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.#cabinet.screen.canvas.focus(options);
  }

  /** The position, as plain JSON. */
  snapshot(): Snapshot & { timeLeft?: number } {
    const { game, screen, referee } = this.#cabinet;
    // A waiting game's clock is read on demand. A moving one is only ever moved by its frames.
    if (!screen.isMoving()) screen.loop.catchUp();
    const { state } = referee.session;
    const clock = state.tickLimit < Infinity && { timeLeft: secondsLeft(state) };
    return { ...(game.rules.snapshot(state) as Snapshot), ...clock };
  }

  /** @internal */
  override attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    this.#cabinet.attributes.attributeChanged(name, value);
  }

  /** @internal */
  adoptedCallback(): void {
    // A constructed style sheet belongs to one document, and is dropped on leaving it.
    const { CSSStyleSheet } = windowOf(this);
    if (!this.shadowRoot || !this.ownerDocument.defaultView) return;
    this.shadowRoot.adoptedStyleSheets = styles.map(({ cssText }: CSSResult) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    if (this.ownerDocument === document) super.createRenderRoot();
    else this.adoptedCallback();
    // First, so that colours can be resolved while the rest is rendered.
    root.prepend(this.#cabinet.appearance.probe);
    return root;
  }

  /** @internal */
  protected override scheduleUpdate(): void | Promise<void> {
    if (this.hasUpdated) return this.performUpdate();
    return waitForTurn(this.shadowRoot!).then(() => this.performUpdate());
  }

  /** @internal */
  protected override render(): TemplateResult {
    return renderFrame(this.#cabinet);
  }

  /** @internal */
  protected override update(changed: Map<PropertyKey, unknown>): void {
    const hadFocus = !!this.shadowRoot!.activeElement;
    super.update(changed);
    decorate(this.#cabinet);
    // Focus must not fall out of the game with a button that has just gone.
    if (hadFocus && !this.shadowRoot!.activeElement) this.#cabinet.focus();

    const { warnings } = this;
    for (const warning of warnings) if (!this.#logged.has(warning)) console.warn(warning);
    this.#logged = new Set(warnings);
  }
}
