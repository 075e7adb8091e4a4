import { Run } from '../../../core/run.js';
import { CODE } from '../../../protocol/duel.js';
import type { CommonConfig } from '../../../settings/common.js';
import { rulesKey } from '../../../settings/rules-key.js';
import type { Status } from '../../../shell/element/events.js';
import type { Offer, Outlets, Plug, Step } from '../../../shell/feature.js';
import { PageController, type PageWindow } from '../../../shell/page/controller.js';
import { randomId } from '../../../shell/play/seed.js';
import type { Session } from '../../../shell/play/session.js';
import type { Retold, Spot } from '../../../shell/ui/model.js';
import { DuelScreens, type DuelScreensNeeds } from './screens.js';
import { Seating, type SeatingNeeds } from './seating.js';
import { retellRound } from './standing.js';

type Needs = SeatingNeeds & DuelScreensNeeds & Pick<Outlets, 'config'>;

/** Follows `opponent="online"`, and makes Play, Restart and Play again mean what they must in a duel. */
export class Duelling extends PageController implements Plug {
  readonly #seating: Seating;
  readonly #screens: DuelScreens;
  /** The server and the rules that duels are played by, or '' while there are none. */
  #terms = '';
  #config?: CommonConfig;

  constructor(private readonly needs: Needs) {
    super(needs.host);
    this.#seating = new Seating(needs);
    this.#screens = new DuelScreens(needs, this.#seating, {
      play: () => this.#play(),
      practise: () => this.#practise(),
      leave: () => this.#leave(),
    });
    needs.links.onArrival('duel', (content) => this.#arrive(content));
  }

  get #isOn(): boolean {
    return (this.needs.authorConfig() as { opponent?: string }).opponent === 'online';
  }

  override hostUpdate(): void {
    super.hostUpdate();
    const { game, referee, authorConfig } = this.needs;
    const config = authorConfig();
    if (config === this.#config || !this.host.isConnected) return;
    this.#config = config;
    const terms = this.#isOn ? `${config.server} ${rulesKey(game.settings.declared, config)}` : '';
    if (terms === this.#terms) return;
    const isFirst = !this.#terms;
    this.#terms = terms;
    // Play was pressed before this script came, and began a game that nobody is playing back.
    const isLone =
      referee.status !== 'ready' && 'resign' in referee.session.run.forms && !this.#seating.stay;
    if (this.#seating.stay || isLone) this.#leave();
    if (isFirst) this.#seating.comeBack();
    if (isLone && terms) this.#play();
  }

  hostUpdated(): void {
    this.#screens.keepTicking();
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    // Waiting tells a removal from a move.
    queueMicrotask(() => {
      if (!this.host.isConnected && this.#seating.stay) this.#leave();
    });
  }

  diverts(): boolean {
    if (this.#isOn) this.#play();
    return this.#isOn;
  }

  statusChanged(status: Status): void {
    this.#screens.statusChanged(status);
    this.#seating.attend();
  }

  offer(): Offer | undefined {
    return this.#isOn && this.needs.referee.status === 'ready' ? this.#screens.offer() : undefined;
  }

  sequel(): Step | undefined {
    return this.#seating.isShown ? this.#screens.sequel() : undefined;
  }

  retell({ run }: Session): Retold | undefined {
    const { isShown, rivalName } = this.#seating;
    return isShown ? retellRound(this.needs.words, run.state.outcome!, rivalName) : undefined;
  }

  render(spot: Spot): unknown {
    return this.#isOn ? this.#screens.render(spot) : undefined;
  }

  protected watch(page: PageWindow, signal: AbortSignal): void {
    const follow = (): void => {
      this.#seating.attend();
      this.#seating.current?.followVisibility();
    };
    page.document.addEventListener('visibilitychange', follow, { signal });
  }

  /** The next step, from wherever the player is. */
  #play(): void {
    const { referee } = this.needs;
    const seating = this.#seating;
    const stay = seating.current;
    if (!stay) {
      if (referee.status !== 'ready') referee.reset();
      seating.sit();
    } else if (stay.isSeeking) {
      if (referee.status !== 'ready') this.#practise();
    } else if (stay.duellist.run?.state.outcome) stay.duellist.askForRematch();
    else if (stay.duellist.run) this.#leave();
  }

  #practise(): void {
    const { game, referee, config, focus } = this.needs;
    const againstComputer = { ...config(), opponent: 'computer' };
    const run = new Run(game.rules, againstComputer, randomId());
    // The frame keeps its shape, and so will not jump when a rival comes.
    Object.assign(run.state, { isInset: true });
    focus();
    referee.enter(run);
  }

  #leave(): void {
    this.#seating.leave();
    this.#seating.news = undefined;
    this.needs.referee.reset();
  }

  #arrive(code: string): void {
    const seating = this.#seating;
    if (!this.#isOn || seating.current?.wish.code === code) return;
    if (!CODE.test(code)) return seating.tell('duelExpired');
    if (seating.stay) this.#leave();
    seating.invitation = code;
    this.needs.services.announce(this.needs.words.text('duelInvited'));
  }
}
