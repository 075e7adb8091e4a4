import { html, type TemplateResult } from 'lit/html.js';
import { lastLevelOf, type Happening } from '../../core/state.js';
import type { Details } from '../../element/events.js';
import { mayChooseLevel } from '../../settings/start-level.js';
import { isOrdinary, NO_OVERRIDES, type GameOverrides } from '../../shell/config/overrides.js';
import { defineFeature, type Feature, type Services } from '../../shell/features/feature.js';
import { PageController } from '../../shell/page/controller.js';
import type { PageWindow } from '../../shell/page/host.js';
import type { Session } from '../../shell/play/session.js';
import type { Hooks, Step } from '../../shell/screens/hooks.js';
import type { EndText, Spot } from '../../shell/screens/model.js';
import { watchStorage } from '../../shell/storage/store.js';
import { button, primaryButton } from '../../shell/ui/buttons.js';
import { PLAY, RESTART } from '../../shell/ui/icons.js';
import { MAP } from '../../shell/ui/more-icons.js';
import { renderStars, starMessages, starStyles } from '../../shell/ui/stars.js';
import type { PackConfig } from '../level.js';
import { isAdventure, starsOf, type AdventureState } from '../state.js';
import { idsOf, LEVELS_A_WORLD, type Guide } from './guide.js';
import { Hud } from './hud.js';
import { describeMap, totalText } from './map.js';
import { messages } from './messages.js';
import { Records } from './records.js';
import { styles } from './styles.js';

const uses = [
  'host',
  'game',
  'referee',
  'settings',
  'storage',
  'words',
  'appearance',
  'device',
  'focus',
  'screens',
] as const;
type Needs = Pick<Services<string>, (typeof uses)[number]>;

/** Level 1 as the player has picked it. With `NO_OVERRIDES`, the level is left open. */
const FIRST_LEVEL: GameOverrides = {};

/** The way from one level to the next: the map, the stars and the end of each. */
class Adventure extends PageController implements Hooks {
  readonly #records: Records;
  readonly #hud: Hud;
  #choice?: { config: PackConfig; isChosen: boolean };
  #wasChosen = false;
  #isMapNew = false;
  #isTipShown = false;

  constructor(
    private readonly needs: Needs,
    private readonly guide: Guide,
  ) {
    super(needs.host);
    const { game, settings, storage } = needs;
    this.#records = new Records(game.tag, () => (settings.config.progress ? storage() : undefined));
    this.#hud = new Hud(needs, guide);
  }

  /** Nothing for a game of another mode. */
  get #state(): AdventureState | undefined {
    const { state } = this.needs.referee.session.run;
    return isAdventure(state) ? state : undefined;
  }

  get #config(): PackConfig {
    return this.needs.settings.config as PackConfig;
  }

  get #isChosen(): boolean {
    const config = this.#config;
    // Every message asks.
    if (config !== this.#choice?.config)
      this.#choice = { config, isChosen: !!this.needs.game.select?.(config)?.isOneLevel };
    return this.#choice.isChosen;
  }

  /** Not where scores are compared, nor on someone else's deal. */
  get #mayTravel(): boolean {
    const { overrides } = this.needs.referee.session;
    return this.#isChosen && mayChooseLevel(this.#config) && overrides.seed === undefined;
  }

  /** For each level that can be played here. */
  get #stars(): number[] {
    const ids = idsOf(this.guide, this.#config);
    const last = lastLevelOf(this.#config, ids.length);
    return ids.slice(0, last).map((id) => this.#records.starsOf(id));
  }

  /** The first that has yet to be won, or else the last. */
  get #reached(): number {
    const stars = this.#stars;
    return stars.indexOf(0, this.#config.startLevel - 1) + 1 || stars.length;
  }

  /** Where a game begins for which no level has been picked. */
  get #opening(): number {
    const config = this.#config;
    const isOpen = mayChooseLevel(config) && !this.needs.settings.authored('startLevel');
    return isOpen ? this.#reached : config.startLevel;
  }

  override hostUpdate(): void {
    super.hostUpdate();
    const { referee } = this.needs;
    if (referee.status !== 'ready') return;
    const isSwitched = this.#wasChosen !== this.#isChosen;
    this.#wasChosen = this.#isChosen;
    const { overrides } = referee;
    if (overrides.seed !== undefined || !(isSwitched || isOrdinary(overrides))) return;
    const wanted = this.#isChosen ? this.#overridesFor(this.#opening) : NO_OVERRIDES;
    if (wanted.level !== overrides.level) referee.reset(wanted);
  }

  /** A new difficulty, or the end of a challenge, must not send the player back to level 1. */
  interceptStart(overrides: GameOverrides): boolean {
    if (overrides !== NO_OVERRIDES || !this.#isChosen || !mayChooseLevel(this.#config))
      return false;
    const { referee } = this.needs;
    const isTravelling = this.#state && this.#mayTravel;
    const level = isTravelling ? Math.min(referee.session.level, this.#reached) : this.#opening;
    const isLater = level > this.#config.startLevel;
    if (isLater) referee.restart({ level });
    return isLater;
  }

  /** Brings the player's world into view. This scrolls the map alone, and never the page. */
  hostUpdated(): void {
    const world =
      this.#isMapNew && this.host.root.querySelector('.stop[aria-current]')?.closest('section');
    if (!world) return;
    this.#isMapNew = false;
    world.closest('.sheet')!.scrollTop = world.offsetTop;
  }

  started(session: Session): void {
    const state = this.#state;
    if (!state) return;
    const { stage } = session;
    stage.toast(stage.text('levelUp', { level: state.level }), 'banner');
    if (state.newKind) stage.announce(this.#hud.tipOf(state));
    if (!session.run.moves) stage.announce(this.#hud.spoken(session, state));
  }

  happened(session: Session, { type }: Happening): void {
    const state = this.#state;
    if (!state || state.outcome) return;
    if (type === 'score') session.stage.announce(this.#hud.spoken(session, state));
    // A move renders only the bars by itself.
    if (this.#isTipShown && !this.#hud.isTipDue(state)) this.host.requestUpdate();
  }

  ended({ run, stage, overrides }: Session): void {
    const state = this.#state;
    if (!state?.outcome?.won) return;
    stage.announce(stage.text('stars', { count: starsOf(state) }));
    if (state.level % LEVELS_A_WORLD === 0) stage.effects.confetti(120);
    if (overrides.seed === undefined)
      this.#records.improve(
        idsOf(this.guide, run.config as PackConfig)[state.level - 1]!,
        starsOf(state),
      );
  }

  gameOverDetail(): Partial<Details['game-over']> | undefined {
    return this.#state && { stars: starsOf(this.#state) };
  }

  messageVariants(): string[] {
    return this.#isChosen ? ['adventure'] : [];
  }

  endText(): EndText | undefined {
    const { words } = this.needs;
    const state = this.#state;
    if (!state?.outcome?.won) return undefined;
    if (!this.#isLastWon)
      return { heading: words.text('levelDone', { level: state.level }), reason: '' };
    return { heading: words.text('adventureDone'), reason: totalText(words, this.#stars) };
  }

  nextStep(): Step | undefined {
    const { words } = this.needs;
    const state = this.#state;
    if (!state?.outcome || !this.#mayTravel) return undefined;
    const { level, outcome } = state;
    const isLast = outcome.won && level >= this.#stars.length;
    const run = (): void => (isLast ? this.#openMap() : this.#play(level + Number(outcome.won)));
    const spec = isLast
      ? { label: 'map', icon: MAP }
      : outcome.won
        ? { label: 'nextLevel', icon: PLAY, part: 'play next' }
        : { label: 'retryLevel', icon: RESTART, part: 'play retry' };
    return { accept: run, buttons: primaryButton(words, { ...spec, run }) };
  }

  render(spot: Spot): unknown {
    const { referee } = this.needs;
    const { session, status } = referee;
    const state = this.#state;
    if (!state) return undefined;
    if (spot === 'score') return this.#hud.renderLevel(state);
    if (spot === 'stats') return this.#hud.renderObjective(session, state, 'bar');
    // A start screen says how to play by itself.
    const isSaid = status === 'ready' && !session.game.turnBased && !state.newKind;
    if (spot === 'field') {
      this.#isTipShown = status !== 'over' && !isSaid && this.#hud.isTipDue(state);
      return this.#isTipShown ? this.#hud.renderTip(state) : undefined;
    }
    if (spot === 'end') return status === 'over' ? this.#renderOutcome(state) : undefined;
    if (!this.#mayTravel || this.#stars.length < 2) return undefined;
    if (spot === 'ready' || spot === 'pause') return this.#renderMapButton();
    return spot === 'end-more' ? [this.#renderMapButton(), this.#renderAgain(state)] : undefined;
  }

  protected watch(page: PageWindow, signal: AbortSignal): void {
    watchStorage(page, signal, 'adventure:', () => {
      this.#records.invalidate();
      if (this.#state) this.host.requestUpdate();
    });
  }

  get #isLastWon(): boolean {
    const { length } = this.#mayTravel ? this.#stars : [];
    return length > 1 && this.#state!.level === length;
  }

  #overridesFor(level: number): GameOverrides {
    return level === this.#config.startLevel ? FIRST_LEVEL : { level };
  }

  #play(level: number): void {
    this.needs.focus();
    this.needs.referee.restart(this.#overridesFor(level));
  }

  #openMap(): void {
    const { referee, words, screens } = this.needs;
    const { level: current } = referee.session;
    const play = (level: number): void => {
      if (!referee.hasScoreToLose) return this.#play(level);
      screens.confirm({ text: 'askRestart', label: 'newGame', icon: MAP }, () => this.#play(level));
    };
    const { worlds } = this.guide;
    const first = this.#config.startLevel;
    this.#isMapNew = true;
    screens.openPanel(() =>
      describeMap(words, { worlds, stars: this.#stars, current, first, play }),
    );
  }

  #renderOutcome(state: AdventureState): TemplateResult {
    const { words, referee } = this.needs;
    if (!state.outcome!.won) return this.#hud.renderObjective(referee.session, state, 'end');
    return html`<p class="earned-stars">${renderStars(words, starsOf(state))}</p>`;
  }

  #renderMapButton(): TemplateResult {
    const { words, focus } = this.needs;
    return button(words, focus, {
      label: 'map',
      icon: MAP,
      style: 'plain',
      run: () => this.#openMap(),
    });
  }

  #renderAgain({ outcome, level }: AdventureState): TemplateResult | undefined {
    const { words, focus } = this.needs;
    const run = (): void => this.#play(level);
    const spec = { label: 'playAgain', icon: RESTART, style: 'plain', part: 'retry', run } as const;
    return outcome?.won ? button(words, focus, spec) : undefined;
  }
}

/** `own` is the game's English for its pieces and worlds. */
export function adventureFeature(guide: Guide, own: Feature['messages']): Feature {
  return defineFeature({
    messages: { ...starMessages, ...messages, ...own },
    styles: starStyles + styles,
    uses,
    create: (services) => new Adventure(services, guide),
  });
}
