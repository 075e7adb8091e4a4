import { secondsLeft } from '../../core/state.js';
import type { CommonConfig } from '../../settings/common.js';
import { firstOf, type Plug, type Takeover } from '../feature.js';
import type { Game } from '../game.js';
import type { Focus } from '../input/focus.js';
import type { Device } from '../input/input.js';
import type { Referee } from '../play/referee.js';
import type { Words } from '../text/language.js';
import { BIN } from '../ui/icons.js';
import type { Actions, HudModel, Model, StartModel } from '../ui/model.js';
import type { Notices } from '../ui/notices.js';
import type { Ending } from './ending.js';
import type { Menu } from './menu.js';
import type { Navigation } from './navigation.js';
import type { Questions } from './questions.js';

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
  facts: () => Pick<Model, 'title' | 'theme' | 'playfield'> &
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
      // If the browser refuses, the menu simply stays as it is.
      toggleFullscreen: () => void menu.toggleFullscreen().then(this.actions.closeMenu, () => {}),
      rename: (name) => ending.rename(name),
      clearTable: () => questions.ask(CLEARING, () => ending.clearTable(referee.session)),
      answer: (isYes) => questions.answer(isYes),
      dismissToast: (style) => notices.dismiss(style),
    };
  }

  describe(): Model {
    const { game, words, referee, notices, plugs, focus } = this.needs;
    const { title, theme, playfield, ...figures } = this.needs.facts();
    const { status, session } = referee;
    const takeover = firstOf(plugs, (plug) => plug.takeover?.());
    const { outcome } = session.run.state;
    return {
      words,
      title,
      theme,
      status,
      playfield,
      isAiming: status === 'playing' && !game.turnBased,
      hasMenu: this.needs.config().menu,
      // A position that cannot be played says why.
      instructions: outcome ? words.text(`end-${outcome.reason}`) : this.#how(focus.device),
      keys: this.#how('Keys'),
      hud: { ...figures, ...(takeover ? this.#takenHud(takeover) : this.#ownHud()) },
      countdown: status === 'playing' ? referee.countdown : 0,
      isPaused: false,
      ...(!takeover && this.#screens()),
      toasts: status === 'over' && !takeover ? {} : notices.toasts,
      spoken: notices.spoken,
      added: (spot) => (takeover ? [] : plugs.flatMap((plug) => plug.render?.(spot) ?? [])),
    };
  }

  #how(device: Device): string {
    const { game, words, referee } = this.needs;
    // Two people cannot share a mouse.
    const shared = device === 'Touch' ? undefined : game.sharedKeys?.(referee.session.stage);
    return shared ?? words.text(`how${device}`);
  }

  #screens(): Pick<Model, 'start' | 'isPaused' | 'end' | 'menu' | 'question'> {
    const { words, referee, navigation, menu, questions, ending, focus } = this.needs;
    const { status, session } = referee;
    const question = questions.open;
    const end = status === 'over' ? ending.describe(session) : undefined;
    if (navigation.isMenuOpen) {
      const help = new Set([this.#how(focus.device), this.#how('Keys'), words.text('otherKeys')]);
      return {
        end,
        question,
        isPaused: false,
        menu: menu.describe([...help], referee.hasNewRules),
      };
    }
    const start = status === 'ready' && navigation.hasStartScreen ? this.#start() : undefined;
    return { end, question, start, isPaused: status === 'paused' && !question };
  }

  #start(): StartModel {
    const { game, menu, plugs } = this.needs;
    const offer = firstOf(plugs, (plug) => plug.offer?.());
    const split = offer ? undefined : menu.choices.find(({ splitsPlay }) => splitsPlay);
    return { isLow: !!game.keepsMiddleClear, offer, split };
  }

  #ownHud(): Omit<HudModel, 'score' | 'best' | 'isMuted'> {
    const { game, referee, navigation, menu } = this.needs;
    const { run, controls } = referee.session;
    const isReady = referee.status === 'ready';
    const tools = controls.actions?.() ?? [];
    return {
      goal: run.config.goal,
      secondsLeft: secondsLeft(run.state),
      stats: game.stats(run.state),
      tools: tools.map((tool) => ({ ...tool, disabled: tool.disabled || !navigation.isLive })),
      invites: isReady && !navigation.hasStartScreen,
      choices: isReady ? menu.choices.filter((each) => each.onStart && !each.splitsPlay) : [],
    };
  }

  #takenHud(takeover: Takeover): Omit<HudModel, 'score' | 'isMuted'> {
    const { state } = takeover.show.session.run;
    return {
      goal: null,
      best: 0,
      secondsLeft: secondsLeft(state),
      stats: this.needs.game.stats(state),
      tools: [],
      invites: false,
      choices: [],
      takeover: takeover.describe(),
    };
  }
}
