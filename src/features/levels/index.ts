import { html, type TemplateResult } from 'lit';
import { stintOf, type Happening, type LevelledUp, type Stint } from '../../core/state.js';
import type { CommonConfig } from '../../settings/common.js';
import { mayChooseLevel, type LevelConfig } from '../../settings/start-level.js';
import type { Feature, Outlets, Plug, Step } from '../../shell/feature.js';
import { PageController, type PageWindow } from '../../shell/page/controller.js';
import type { Session } from '../../shell/play/session.js';
import { ORDINARY } from '../../shell/play/terms.js';
import { Store, tellOtherGames, watchStorage } from '../../shell/storage/store.js';
import { afterRender } from '../../shell/ui/after-render.js';
import { button, primaryButton, type ButtonSpec } from '../../shell/ui/buttons.js';
import { PLAY, RESTART } from '../../shell/ui/icons.js';
import type { Spot } from '../../shell/ui/model.js';
import { describeList } from './list.js';
import { isCleared, Records, type Cleared } from './records.js';
import {
  renderRule,
  renderStanding,
  renderStars,
  renderWon,
  starsOf,
  styles,
  type Standing,
} from './stars.js';

const messages = {
  levels: 'Levels',
  retry: 'Retry',
  fromLevel: 'Played from level {level}',
  stars: { one: '{count} star', other: '{count} stars' },
  atMost: 'at most {count}',
  'stars-shots': 'Clear a level in fewer shots for more stars',
  'stars-lines': 'Clear a level with fewer lines for more stars',
  'stars-moves': 'Clear a level in fewer moves for more stars',
};

const GRID = 'M5 5h5v5H5ZM14 5h5v5h-5ZM5 14h5v5H5ZM14 14h5v5h-5Z';

type Needs = Pick<
  Outlets,
  'host' | 'game' | 'referee' | 'services' | 'words' | 'storage' | 'config' | 'focus' | 'openPanel'
>;

/** Stars for each level cleared, and ways back to the levels reached. */
class Levelling extends PageController implements Plug {
  readonly #store: Store<Cleared>;
  #records = new WeakMap<CommonConfig, Records | undefined>();
  /** The level that has just been cleared. */
  #won?: Standing;

  constructor(private readonly needs: Needs) {
    super(needs.host);
    const access = (): Storage | undefined =>
      needs.config().progress ? needs.storage() : undefined;
    this.#store = new Store(access, isCleared, tellOtherGames);
  }

  /** Those of the game on show. Someone else's deal earns none. */
  get #played(): Records | undefined {
    const { run, terms } = this.needs.referee.session;
    return terms.seed === undefined ? this.#recordsOf(run.config) : undefined;
  }

  happened({ run }: Session, happening: Happening): void {
    if (happening.type !== 'level-up') return;
    const { level, score } = happening as LevelledUp;
    this.#won = this.#clear(
      run.state.stints.find((stint) => stint.level === level - 1)!,
      score,
    );
  }

  ended({ run: { state } }: Session): void {
    if (state.outcome!.won) this.#clear(stintOf(state), state.score);
  }

  statusChanged(): void {
    this.#won = undefined;
  }

  sequel(): Step | undefined {
    const { referee, words, focus } = this.needs;
    const records = this.#played;
    const { outcome, level } = referee.session.run.state;
    if (!records || outcome!.won || referee.hasNewRules) return undefined;
    const accept = (): void => this.#play(level, records);
    // From the first level it is a whole game, which may as well compete.
    if (level === records.first) {
      const again = { label: 'playAgain', icon: PLAY, part: 'play retry', run: accept };
      return { accept, buttons: primaryButton(words, again) };
    }
    const run = (): void => this.#play(records.first, records);
    const buttons = html`${primaryButton(words, { label: 'retry', icon: RESTART, part: 'retry', run: accept })}
    ${button(words, focus, { label: 'newGame', icon: PLAY, style: 'plain', part: 'play', run })}`;
    return { accept, buttons };
  }

  render(spot: Spot): unknown {
    const { host, game, referee, words } = this.needs;
    const { run, terms } = referee.session;
    if (spot === 'ready') return this.#renderButton(game.turnBased ? 'icon' : 'plain');
    if (spot === 'end-buttons') return this.#renderButton('icon');
    const standing = (): Standing => this.#standing(stintOf(run.state));
    if (spot === 'field' && this.#won) {
      return renderWon(words, this.#won, () => {
        this.#won = undefined;
        host.requestUpdate();
      });
    }
    if (!this.#played || referee.status === 'ready') return undefined;
    if (spot === 'score') return renderStanding(words, standing());
    if (spot === 'pause') return renderRule(words, standing());
    if (spot !== 'end') return undefined;
    return [
      ...(run.state.outcome!.won ? [renderStars(words, starsOf(standing()))] : []),
      ...(terms.level
        ? [html`<p class="aside">${words.text('fromLevel', { level: terms.level })}</p>`]
        : []),
    ];
  }

  protected watch(page: PageWindow, signal: AbortSignal): void {
    watchStorage(page, signal, 'level:', () => {
      this.#played?.invalidate();
      this.#recordsOf(this.needs.config())?.invalidate();
      this.host.requestUpdate();
    });
  }

  #recordsOf(config: CommonConfig): Records | undefined {
    const { game } = this.needs;
    const ordinary = this.needs.config() as LevelConfig;
    if (!mayChooseLevel(ordinary)) return undefined;
    if (!this.#records.has(config)) {
      const levels = game.levels?.(config);
      const records =
        levels &&
        new Records(this.#store, game, config as LevelConfig, levels, ordinary.startLevel);
      this.#records.set(config, records);
    }
    return this.#records.get(config);
  }

  #standing(stint: Stint): Standing {
    const { levels } = this.#played!;
    return { counts: levels.counts, moves: stint.moves, par: levels.par(stint) };
  }

  #clear(stint: Stint, score: number): Standing | undefined {
    const { services, words } = this.needs;
    const records = this.#played;
    if (!records) return undefined;
    const standing = this.#standing(stint);
    records.improve(stint.level, starsOf(standing), score - stint.fromScore);
    services.announce(words.text('stars', { count: starsOf(standing) }));
    return standing;
  }

  #play(level: number, { first }: Records): void {
    this.needs.focus();
    this.needs.referee.restart(level === first ? ORDINARY : { level });
  }

  #renderButton(style: ButtonSpec['style']): TemplateResult | undefined {
    const { host, referee, words, config, focus, openPanel } = this.needs;
    const records = this.#recordsOf(config());
    if (!records?.reached.length || referee.session.terms.rival) return undefined;
    const run = (): void => {
      openPanel(() => describeList(words, records, (level) => this.#play(level, records)));
      // The furthest level is the likeliest. This scrolls the list alone, and never the page.
      afterRender(host, '.sheet', (sheet) => (sheet.scrollTop = sheet.scrollHeight));
    };
    return button(words, focus, {
      label: 'levels',
      icon: GRID,
      style,
      part: 'levels',
      run,
    });
  }
}

export const levels: Feature = { messages, styles, plugIn: (outlets) => new Levelling(outlets) };
