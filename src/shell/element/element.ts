import { LitElement, type CSSResult, type TemplateResult } from 'lit';
import { range } from '../../core/math.js';
import type { Run } from '../../core/run.js';
import { themePalette } from '../../paint/look.js';
import type { Recording } from '../../recording/format.js';
import { recordingOf } from '../../recording/write.js';
import { fixedColorCount } from '../../settings/colors.js';
import type { CommonConfig } from '../../settings/common.js';
import type { Attributes } from '../config/attributes.js';
import type { Feature } from '../feature.js';
import type { Game } from '../game.js';
import { windowOf } from '../page/controller.js';
import { addLanguage, type Catalogue } from '../text/catalogue.js';
import { fitScreens, labelPlayfield } from '../ui/dressing.js';
import { renderFrame } from '../ui/frame.js';
import { styleRoot } from '../ui/style-root.js';
import { styles } from '../ui/styles.js';
import { assemble, type Insides } from './assemble.js';
import type { Status } from './events.js';
import { waitForTurn } from './first-render.js';

/** The settings as understood. `columns` and `rows` stand for `size`. */
export type PublicConfig<Config> = Omit<Config, 'colors' | 'size'> & { colors: string[] };

/** Lets `gameElement` reach an element's attributes without making them public. */
export const attributesOf = new WeakMap<object, Attributes>();

/**
 * What every game's element has.
 *
 * @fires {ArcadeEvent<'game-start'>} game-start - A game began. `detail` has `game`, `seed` and `level`, and `resumed` for a saved game.
 * @fires {ArcadeEvent<'score'>} score - The score changed. `detail` has `game`, `score`, `delta`, `level` and `reason`, `count` where pieces were counted, and `player` in versus.
 * @fires {ArcadeEvent<'level-up'>} level-up - A new level began. `detail` has `game`, `level` and `score`.
 * @fires {ArcadeEvent<'goal-reached'>} goal-reached - The score reached `goal`, once a game. `detail` has `game`, `goal` and `score`.
 * @fires {ArcadeEvent<'goal-click'>} goal-click - A link in the goal's message was followed. `detail` has `game` and `url`.
 * @fires {ArcadeEvent<'game-over'>} game-over - The game ended. `detail` has `game`, `score`, `level`, `won`, `reason`, `seconds`, `best` and `seed`, `winner` in versus, `streak` with a daily seed, and `day` with `since`.
 * @fires {ArcadeEvent<'game-share'>} game-share - The player pressed Share. `detail` has `game`, `text` and `url`. Cancel it to share in your own way.
 * @fires {ArcadeEvent<'score-posted'>} score-posted - The server has stored a score. `detail` has `game`, `score`, `players`, and `rank`, which is that of the player's best.
 * @fires {ArcadeEvent<'status-change'>} status-change - `status` changed. `detail` has `game` and `status`.
 *
 * @slot - A caption, shown under the game.
 * @slot start - The page's own content on the start screen.
 * @slot over - The page's own content on the end screen.
 * @slot goal - The page's own content in the goal's message.
 * @slot fallback - Shown only where the script has not run.
 *
 * @csspart frame - The box around the whole game.
 * @csspart hud - The bars above and below the playfield, or beside it.
 * @csspart title - The game's name, in the bar.
 * @csspart score - The score and the goal, in the bar.
 * @csspart best - The best score, in the bar.
 * @csspart time - The clock.
 * @csspart stat - Each other figure in the bars, such as the level.
 * @csspart meter - Each meter.
 * @csspart hint - The line on how to play.
 * @csspart canvas - The playfield.
 * @csspart overlay - The start, pause and end screens, and the menu.
 * @csspart card - The box on the start screen for the logo, `intro-text` and the slot.
 * @csspart logo - The logo, on the start and end screens.
 * @csspart intro - The `intro-text`.
 * @csspart heading - The heading of the pause and end screens.
 * @csspart reason - The line on how the game ended.
 * @csspart result - The final score.
 * @csspart facts - The level, time and feats on the end screen.
 * @csspart leaders - The table of high scores.
 * @csspart lesson - With `pairs`, the set just matched or missed, and the list on the end screen.
 * @csspart goal - The goal's message.
 * @csspart button - Every button.
 * @csspart play - The button that starts or resumes.
 * @csspart continue - The button that takes up a saved game.
 * @csspart mute - The sound button.
 * @csspart restart - The Restart button.
 * @csspart pause - The Pause button.
 * @csspart menu - The button that opens the menu.
 * @csspart retry - The button that plays the level just lost again.
 * @csspart stars - The stars of the level in play.
 * @csspart levels - The button that opens the list of levels.
 * @csspart expand - The button that fills the screen, and leaves it.
 * @csspart post - The button that sends a score to a shared board.
 * @csspart invite - The read-only field with the link to an online duel.
 * @csspart share - The button that shares the result.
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

  readonly #game: Game;
  readonly #insides: Insides;
  #logged = new Set<string>();

  constructor(game: Game, features: readonly Feature[] = []) {
    super();
    this.#game = game;
    this.#insides = assemble(this, game, features);
    attributesOf.set(this, this.#insides.attributes);
  }

  /** `ready`, `playing`, `paused` or `over`. */
  get status(): Status {
    return this.#insides.referee.status;
  }

  /** The current game's score; player 1's in versus. */
  get score(): number {
    return this.#insides.referee.session.score;
  }

  /** The current game's level. */
  get level(): number {
    return this.#insides.referee.session.level;
  }

  /** The best score of a finished game under the same rules. */
  get best(): number {
    return this.#insides.best();
  }

  /** Whether the game fills the screen. Only the player can make it. */
  get expanded(): boolean {
    return this.#insides.layout.isExpanded;
  }

  /** The settings as understood, by property name. */
  get config(): PublicConfig<Config> {
    const { referee, appearance } = this.#insides;
    const config = structuredClone(this.#insides.config());
    Reflect.deleteProperty(config, 'size');
    if (!Array.isArray(config.colors)) {
      const count = fixedColorCount(config);
      const inPlay = count ? range(1, count) : referee.session.run.state.colors;
      const palette = themePalette(appearance.look.theme);
      config.colors = inPlay.map((color) => palette[color - 1]!);
    }
    return config as unknown as PublicConfig<Config>;
  }

  /** What is wrong with the attributes as they are now. */
  get warnings(): string[] {
    const { attributes, appearance, plugs } = this.#insides;
    const added = plugs.flatMap((plug) => plug.warnings?.() ?? []);
    return [...attributes.warnings, ...appearance.warnings, ...added].map(
      (text) => `<${this.#game.tag}> ${text}`,
    );
  }

  /** Gets to `playing` from any status. */
  start(): void {
    this.#insides.attention.keep();
    this.#insides.referee.start();
  }

  /** Pauses a game that is being played, or a replay. */
  pause(): void {
    this.#insides.pauseAll();
  }

  /** Carries on with a paused game. */
  resume(): void {
    this.#insides.attention.keep();
    this.#insides.referee.resume();
  }

  /** Begins a new game at once; with `seed`, the same one. */
  restart(): void {
    this.#insides.attention.keep();
    this.#insides.referee.restart();
  }

  /** Gives the playfield the keyboard. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.#insides.painter.canvas.focus(options);
  }

  /** The position, as plain JSON. */
  snapshot(): Snapshot & { timeLeft?: number } {
    return this.#presentRun().snapshot() as Snapshot;
  }

  /** The current game so far, as plain JSON for `watch()` and `verify`, or `null` before it starts. */
  recording(): Recording | null {
    const run = this.#presentRun();
    return this.status === 'ready' ? null : recordingOf(this.#game, run);
  }

  /** Plays a recording back, and pauses any game in play. It fires no `score`, and stores nothing. */
  watch(recording: Recording | string | null): void {
    this.#insides.attention.keep();
    for (const plug of this.#insides.plugs) plug.playBack?.(recording);
  }

  #presentRun(): Run<CommonConfig> {
    const { painter, referee } = this.#insides;
    // A waiting game's clock is read on demand. A moving one is only ever moved by its frames.
    if (!painter.isMoving()) painter.readClock();
    return referee.session.run;
  }

  /** @internal */
  override attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    this.#insides.attributes.attributeChanged(name, value);
  }

  /** @internal */
  adoptedCallback(): void {
    // A constructed style sheet belongs to one document, and is dropped on leaving it.
    const { CSSStyleSheet } = windowOf(this);
    if (!this.shadowRoot || !this.ownerDocument.defaultView) return;
    const { elementStyles } = this.constructor as typeof LitElement;
    this.shadowRoot.adoptedStyleSheets = (elementStyles as CSSResult[]).map(({ cssText }) => {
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
    root.prepend(this.#insides.appearance.probe);
    return root;
  }

  /** @internal */
  protected override scheduleUpdate(): void | Promise<void> {
    if (this.hasUpdated) return this.performUpdate();
    return waitForTurn(this.shadowRoot!).then(() => this.performUpdate());
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { presenter } = this.#insides;
    const model = presenter.describe();
    labelPlayfield(model);
    return renderFrame(model, presenter.actions);
  }

  /** @internal */
  protected override update(changed: Map<PropertyKey, unknown>): void {
    const hadFocus = !!this.shadowRoot!.activeElement;
    super.update(changed);
    const { show, appearance, config, layout, focus, listenOn } = this.#insides;
    const root = this.shadowRoot!.querySelector<HTMLElement>('.root')!;
    const { field, run } = show().session;
    styleRoot(root, field, layout.arrangementOf(field), appearance.look, config());
    const clear = root.querySelector<HTMLElement>('.start, .in-the-clear');
    clear?.style.setProperty('--play-at', String(this.#game.playAt?.(run.state) ?? 0.5));
    fitScreens(root);
    if (!this.hasUpdated) listenOn(root.querySelector('.frame')!);
    // Focus must not fall out of the game with a button that has just gone.
    if (hadFocus && !this.shadowRoot!.activeElement) focus.moveTo();

    const { warnings } = this;
    for (const warning of warnings) if (!this.#logged.has(warning)) console.warn(warning);
    this.#logged = new Set(warnings);
  }
}
