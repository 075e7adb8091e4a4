import { secondsLeft } from '../../core/state.js';
import type { CommonConfig } from '../../settings/common.js';
import { firstOf, type Plug, type Step, type Takeover } from '../feature.js';
import type { Game } from '../game.js';
import type { Focus } from '../input/focus.js';
import type { Device } from '../input/input.js';
import type { Referee } from '../play/referee.js';
import type { Words } from '../text/language.js';
import { BIN } from '../ui/icons.js';
import type { Actions, HudModel, Model, Spot } from '../ui/model.js';
import type { Notices } from '../ui/notices.js';
import type { Ending } from './ending.js';
import type { Menu } from './menu.js';
import type { Navigation } from './navigation.js';
import type { Questions } from './questions.js';

type Figures = Pick<HudModel, 'goal' | 'secondsLeft' | 'stats' | 'tools'>;
type Waiting = Pick<HudModel, 'choices' | 'invitation'> & Pick<Model, 'start' | 'recap'>;

const NOT_WAITING: Waiting = { choices: [] };
const CLEARING = { text: 'askClear', label: 'clearSure', icon: BIN };

export interface PresenterNeeds {
  game: Game;
  words: Words;
  referee: Referee;
  navigation: Navigation;
  menu: Menu;
  questions: Questions;
  ending: Ending;
  notices: Notices;
  focus: Focus;
  plugs: readonly Plug[];
  config: () => CommonConfig;
  /** What other parts have to show. */
  facts: () => Pick<
    Model,
    'title' | 'theme' | 'playfield' | 'scenery' | 'isExpanded' | 'isBeside'
  > &
    Pick<HudModel, 'score' | 'best' | 'isMuted'>;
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
      openMenu: () => navigation.openMenu(),
      closeMenu: () => navigation.closeMenu(),
      newGame: () => navigation.newGame(),
      choose: (setting, value) => menu.choose(setting, value),
      flip: (name, isOn) => menu.flip(name, isOn),
      rename: (name) => ending.rename(name),
      clearTable: () => questions.ask(CLEARING, () => ending.clearTable(referee.session)),
      answer: (isYes) => questions.answer(isYes),
      dismissToast: (style) => notices.dismiss(style),
    };
  }

  describe(): Model {
    const { game, words, referee, notices, plugs, focus } = this.needs;
    const { score, best, isMuted, ...facts } = this.needs.facts();
    const { status, session } = referee;
    const takeover = firstOf(plugs, (plug) => plug.takeover?.());
    const { outcome } = session.run.state;
    // A position that cannot be played says why.
    const instructions = outcome ? words.text(`end-${outcome.reason}`) : this.#how(focus.device);
    const added = (spot: Spot): unknown[] =>
      takeover && spot !== 'buttons' ? [] : plugs.flatMap((plug) => plug.render?.(spot) ?? []);
    const { start, recap, ...invited } = takeover
      ? NOT_WAITING
      : this.#waiting(instructions, facts, added);
    const hud = takeover ? this.#takenHud(takeover) : this.#ownHud();
    return {
      ...{ words, status, instructions, added, ...facts },
      isAiming: status === 'playing' && !game.turnBased,
      hasMenu: this.needs.config().menu,
      mayRestart: referee.mayBegin(referee.termsAgain),
      keys: this.#how('Keys'),
      hud: { score, best, isMuted, ...invited, ...hud },
      countdown: status === 'playing' ? referee.countdown : 0,
      start,
      recap,
      isPaused: false,
      ...(!takeover && this.#screens()),
      toasts: notices.toasts,
      spoken: notices.spoken,
    };
  }

  #how(device: Device): string {
    const { game, words, referee } = this.needs;
    // Two people cannot share a mouse.
    const shared = device === 'Touch' ? undefined : game.sharedKeys?.(referee.session.stage);
    return shared ?? words.text(`how${device}`);
  }

  #screens(): Pick<Model, 'isPaused' | 'end' | 'menu' | 'panel' | 'question'> {
    const { words, referee, navigation, menu, questions, ending, focus, plugs } = this.needs;
    const { status, session } = referee;
    const question = questions.open;
    const sequel = (): Step | undefined => firstOf(plugs, (plug) => plug.sequel?.());
    const end =
      status === 'over' ? { ...ending.describe(session), sequel: sequel()?.buttons } : undefined;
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
    const { referee, navigation, menu, plugs } = this.needs;
    if (referee.status !== 'ready') return NOT_WAITING;
    const offer = firstOf(plugs, (plug) => plug.offer?.());
    if (offer?.recap)
      return { choices: [], recap: { content: offer.recap, buttons: offer.buttons } };
    const onStart = offer ? [] : menu.choices.filter((choice) => choice.onStart);
    const choices = onStart.filter(({ splitsPlay }) => !splitsPlay);
    const line = offer?.note ?? instructions;
    const isBarFree = !added('notice').length && (isBeside || !choices.length);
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
    const { game, referee, navigation } = this.needs;
    const { run, controls } = referee.session;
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
    const { state } = takeover.show.session.run;
    return {
      goal: null,
      best: 0,
      secondsLeft: secondsLeft(state),
      stats: this.needs.game.stats(state),
      tools: [],
      takeover: takeover.describe(),
    };
  }
}
