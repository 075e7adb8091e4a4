import { secondsLeft } from '../../core/state.js';
import type { Settings } from '../config/settings.js';
import type { Game } from '../game.js';
import type { Focus } from '../input/focus.js';
import type { Device } from '../input/input.js';
import type { Scope } from '../page/host.js';
import type { Referee } from '../play/referee.js';
import type { Words } from '../text/language.js';
import type { Ending } from './ending.js';
import type { HookList } from './hooks.js';
import type { Menu } from './menu.js';
import type { Actions, EndModel, HudModel, Model, Spot } from './model.js';
import type { Navigation, Takeover } from './navigation.js';
import type { Notices } from './notices.js';
import type { Questions } from './questions.js';

type Figures = Pick<HudModel, 'goal' | 'secondsLeft' | 'stats' | 'tools'>;
type Waiting = Pick<HudModel, 'choices' | 'invitation'> & Pick<Model, 'start' | 'end'>;

const NOT_WAITING: Waiting = { choices: [] };

export interface PresenterNeeds {
  game: Game;
  words: Words<string>;
  referee: Referee;
  navigation: Navigation;
  menu: Menu;
  questions: Questions;
  ending: Ending;
  notices: Notices;
  focus: Focus;
  features: HookList;
  settings: Pick<Settings, 'config'>;
  /** It counts up to the real one. */
  shownScore: () => number;
  /** What other parts have to show. */
  facts: () => Pick<
    Model,
    'title' | 'theme' | 'playfield' | 'scenery' | 'isExpanded' | 'isBeside'
  > &
    Pick<HudModel, 'best' | 'isMuted'>;
}

/** Puts the screens together, as the model and the actions that templates take. */
export class Presenter {
  readonly actions: Actions;

  constructor(private readonly needs: PresenterNeeds) {
    const { navigation, menu, questions, ending, notices, focus, referee } = needs;
    this.actions = {
      focus: () => focus.moveTo(),
      play: () => navigation.play(),
      proceed: () => navigation.proceed(),
      togglePause: () => navigation.togglePause(),
      restart: () => navigation.restart(),
      toggleMute: () => navigation.toggleMute(),
      useTool: (tool) => navigation.useTool(tool),
      openMenu: (panel) => navigation.openMenu(panel),
      closeMenu: () => navigation.closeMenu(),
      newGame: () => navigation.newGame(),
      choose: (setting, value) => menu.choose(setting, value),
      flip: (name, isOn) => menu.flip(name, isOn),
      rename: (name) => ending.rename(name),
      clearTable: (question) => questions.ask(question, () => ending.clearTable(referee.session)),
      answer: (isYes) => questions.answer(isYes),
      dismissToast: (style) => notices.dismiss(style),
    };
  }

  describe(): Model {
    const { game, words, referee, notices, features, navigation, focus } = this.needs;
    const score = this.needs.shownScore();
    const { best, isMuted, ...facts } = this.needs.facts();
    const { status, session } = referee;
    const { takeover } = navigation;
    const { outcome } = session.run.state;
    // A position that cannot be played says why.
    const instructions = outcome ? words.text(`end-${outcome.reason}`) : this.#how(focus.device);
    const added = (spot: Spot): unknown[] =>
      takeover && spot !== 'buttons'
        ? []
        : features.hooks.flatMap((hooks) => hooks.render?.(spot) ?? []);
    const { start, end, ...invited } = takeover
      ? NOT_WAITING
      : this.#waiting(instructions, facts, added);
    return {
      ...{ words, status, instructions, added, ...facts },
      isAiming: status === 'playing' && !game.turnBased,
      hasMenu: this.needs.settings.config.menu,
      mayRestart: referee.canStart(referee.overridesAgain),
      keys: this.#how('Keys'),
      hud: { score, best, isMuted, ...invited, ...this.#figures() },
      countdown: status === 'playing' ? referee.countdown : 0,
      start,
      isPaused: false,
      ...(!takeover && this.#screens(end)),
      toasts: notices.toasts,
      spoken: notices.takeSpoken(),
    };
  }

  /** An earlier model with what changes in play as it is now. */
  refresh(model: Model, scope: Scope): Model {
    const { notices, shownScore } = this.needs;
    const hud = { ...model.hud, score: shownScore(), ...this.#figures() };
    const spoken = scope === 'bars' ? notices.takeSpoken() : model.spoken;
    return { ...model, hud, toasts: notices.toasts, spoken };
  }

  #figures(): Figures {
    const { takeover } = this.needs.navigation;
    return takeover ? this.#takenHud(takeover) : this.#ownHud();
  }

  #how(device: Device): string {
    const { game, words, referee } = this.needs;
    // Two people cannot share a mouse.
    const shared = device === 'Touch' ? undefined : game.sharedKeys?.(referee.session.stage);
    return shared ?? words.text(`how${device}`);
  }

  #screens(recap?: EndModel): Pick<Model, 'isPaused' | 'end' | 'menu' | 'panel' | 'question'> {
    const { words, referee, navigation, menu, questions, ending, focus } = this.needs;
    const { status, session } = referee;
    const question = questions.open;
    const end =
      status === 'over'
        ? { ...ending.describe(session), nextStep: navigation.nextStep?.buttons }
        : recap;
    if (!navigation.isMenuOpen)
      return { end, question, isPaused: status === 'paused' && !question };
    const { panel } = navigation;
    if (panel) return { end, question, isPaused: false, panel };
    const help = new Set([this.#how(focus.device), this.#how('Keys'), words.text('otherKeys')]);
    return { end, question, isPaused: false, menu: menu.describe([...help], referee.hasNewRules) };
  }

  /** All that can goes in the bar, where it hides none of the first picture. */
  #waiting(
    instructions: string,
    { isBeside }: Pick<Model, 'isBeside'>,
    added: Model['added'],
  ): Waiting {
    const { referee, navigation, menu } = this.needs;
    if (referee.status !== 'ready') return NOT_WAITING;
    const { offer } = navigation;
    if (offer?.recap) return { choices: [], end: { ...offer.recap, nextStep: offer.buttons } };
    const onStart = offer ? [] : menu.choices.filter((choice) => choice.onStart);
    const choices = onStart.filter(({ splitsPlay }) => !splitsPlay);
    const line = offer?.note ?? instructions;
    const isBarFree =
      ![...added('notice'), ...added('stats')].length && (isBeside || !choices.length);
    const start = {
      hint: isBarFree ? undefined : line,
      split: onStart.find(({ splitsPlay }) => splitsPlay),
      offer: offer?.buttons,
    };
    const hasStart = navigation.hasStartScreen && !navigation.isMenuOpen;
    return {
      choices,
      invitation: isBarFree ? line : undefined,
      start: hasStart ? start : undefined,
    };
  }

  #ownHud(): Figures {
    const { referee, navigation } = this.needs;
    const { game, run, controls } = referee.session;
    const isWaiting = referee.status === 'ready' && navigation.hasStartScreen;
    const tools = isWaiting ? [] : (controls.actions?.() ?? []);
    return {
      goal: run.config.goal,
      secondsLeft: secondsLeft(run.state),
      stats: game.stats(run.state),
      tools: tools.map((tool) => ({ ...tool, disabled: tool.disabled || !navigation.isLive })),
    };
  }

  #takenHud(takeover: Takeover): Figures & Pick<HudModel, 'best' | 'takeover'> {
    const { game, run } = takeover.show.session;
    const { state } = run;
    return {
      goal: null,
      best: 0,
      secondsLeft: secondsLeft(state),
      stats: game.stats(state, true),
      tools: [],
      takeover: takeover.describe(),
    };
  }
}
