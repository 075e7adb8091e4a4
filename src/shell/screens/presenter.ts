import { secondsLeft } from '../../core/state.js';
import type { CommonConfig } from '../../settings/common.js';
import { firstOf, type Plug, type Takeover } from '../feature.js';
import type { Game } from '../game.js';
import type { Focus } from '../input/focus.js';
import type { Referee } from '../play/referee.js';
import type { Words } from '../text/language.js';
import type { Actions, HudModel, Model } from '../ui/model.js';
import type { Notices } from '../ui/notices.js';
import type { Ending } from './ending.js';
import type { Menu } from './menu.js';
import type { Navigation } from './navigation.js';

export interface PresenterNeeds {
  game: Game;
  words: Words;
  referee: Referee;
  navigation: Navigation;
  menu: Menu;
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
    const { navigation, menu, ending, notices, focus, referee } = needs;
    this.actions = {
      focus: () => focus.moveTo(),
      play: () => navigation.play(),
      proceed: () => navigation.proceed(),
      togglePause: () => navigation.togglePause(),
      restart: () => navigation.restart(),
      toggleMute: () => navigation.toggleMute(),
      useTool: (tool) => tool.run(),
      openMenu: () => navigation.openMenu(),
      closeMenu: () => navigation.closeMenu(),
      newGame: () => navigation.newGame(),
      choose: (setting, value) => menu.choose(setting, value),
      flip: (name, isOn) => menu.flip(name, isOn),
      // If the browser refuses, the menu simply stays as it is.
      toggleFullscreen: () => void menu.toggleFullscreen().then(this.actions.closeMenu, () => {}),
      rename: (name) => ending.rename(name),
      clearTable: () => ending.clearTable(referee.session),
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
      instructions: words.text(outcome ? `end-${outcome.reason}` : `how${focus.device}`),
      hud: { ...figures, ...(takeover ? this.#takenHud(takeover) : this.#ownHud()) },
      countdown: status === 'playing' ? referee.countdown : 0,
      isPaused: false,
      ...(!takeover && this.#screens()),
      toasts: status === 'over' && !takeover ? {} : notices.toasts,
      spoken: notices.spoken,
      added: (spot) => (takeover ? [] : plugs.flatMap((plug) => plug.render?.(spot) ?? [])),
    };
  }

  #screens(): Pick<Model, 'start' | 'isPaused' | 'end' | 'menu'> {
    const { game, referee, navigation, menu, ending, plugs, focus } = this.needs;
    const { status, session } = referee;
    if (navigation.isMenuOpen) {
      const help = [...new Set([`how${focus.device}`, 'howKeys', 'otherKeys'])];
      return { isPaused: false, menu: menu.describe(help, referee.hasNewRules) };
    }
    const hasStart = status === 'ready' && navigation.hasStartScreen;
    const offer = firstOf(plugs, (plug) => plug.offer?.());
    return {
      start: hasStart ? { isLow: !!game.keepsMiddleClear, offer } : undefined,
      isPaused: status === 'paused',
      end: status === 'over' ? ending.describe(session) : undefined,
    };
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
      choices: isReady ? menu.choices.filter(({ onStart }) => onStart) : [],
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
