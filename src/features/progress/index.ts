import { hasAttempts } from '../../settings/common.js';
import { rulesKey } from '../../settings/rules-key.js';
import type { Status } from '../../shell/element/events.js';
import type { Feature, Offer, Outlets, Plug } from '../../shell/feature.js';
import { PageController, windowOf, type PageWindow } from '../../shell/page/controller.js';
import { fixedSeed, randomId } from '../../shell/play/seed.js';
import type { Session } from '../../shell/play/session.js';
import { areSame, isOrdinary, ORDINARY } from '../../shell/play/terms.js';
import { watchOtherTabs } from '../../shell/storage/store.js';
import { Keeper } from './keeper.js';
import { describeOffer } from './offer.js';
import { restore } from './restore.js';
import { Saves, type Save } from './saves.js';
import { Slot } from './slot.js';

/** For how long a daily game that was left can still be finished, once its day is over. */
const GRACE_MS = 3_600_000;

type Needs = Pick<
  Outlets,
  'host' | 'game' | 'referee' | 'words' | 'storage' | 'authorConfig' | 'focus'
>;

interface Found {
  save: Save;
  /** `wanted` is when the player pressed Continue before it had been played up to its place. */
  stage: 'restoring' | 'wanted' | 'shown';
  cancel?: () => void;
}

/** Keeps the game in play, and offers it on the next visit. */
class Progress extends PageController implements Plug {
  readonly #slot: Slot;
  readonly #saves: Saves;
  #keeper?: Keeper;
  #found?: Found;
  /** The save that was last found, which the next game to be played replaces. */
  #replaced?: { key: string; date: string };
  /** The slot that was last looked in, or '' while progress is off. */
  #lookedIn?: string;
  /** The terms that were last looked under. */
  #terms = ORDINARY;
  #hasPlayed = false;

  constructor(private readonly needs: Needs) {
    super(needs.host);
    const { host, game, storage, authorConfig } = needs;
    this.#slot = new Slot(
      host,
      () => rulesKey(game.settings.declared, authorConfig()),
      () => hasAttempts(authorConfig()),
    );
    const local = (): Storage | undefined => (this.#isOn ? storage() : undefined);
    this.#saves = new Saves(local, () => local() && windowOf(host).sessionStorage);
  }

  get #isOn(): boolean {
    const config = this.needs.authorConfig();
    // Otherwise a reload would use up an attempt.
    return config.storage && (config.progress || hasAttempts(config));
  }

  override hostUpdate(): void {
    super.hostUpdate();
    if (this.#hasPlayed || !this.host.isConnected) return;
    const slot = this.#isOn ? this.#slot.description : '';
    if (slot !== this.#lookedIn) this.#look();
    this.#lookedIn = slot;
  }

  offer(): Offer | undefined {
    const { words, referee, focus } = this.needs;
    const found = this.#found;
    if (!found) return undefined;
    const accept = (): void => {
      focus();
      if (this.#isOutOfDate(found.save)) this.#look();
      else if (found.stage === 'shown') referee.takeUp();
      else found.stage = 'wanted';
    };
    const decline = (): void => {
      focus();
      referee.start();
    };
    return describeOffer(words, found.save, referee.mayBegin(), { focus, accept, decline });
  }

  started({ run, terms }: Session, isResumed: boolean): void {
    this.#letGo();
    // A go at one level is no reason to drop a whole game that was left.
    if (!isResumed && !areSame(terms, this.#terms)) this.#replaced = undefined;
    if (run.seats.length > 1 && !hasAttempts(this.needs.authorConfig())) return;
    // A key of its own, even when taken up: another tab may still be playing the same save.
    const key = this.#slot.prefix + randomId();
    this.#keeper = new Keeper(this.needs.game, run, terms, this.#saves, key, () =>
      this.#dropReplaced(),
    );
    this.#keeper.save();
  }

  advanced(): void {
    this.#keeper?.saveIfDue();
  }

  ended(): void {
    this.#letGo();
  }

  statusChanged(status: Status): void {
    // A challenge, or another day, may have a saved game of its own.
    this.#hasPlayed = status !== 'ready' || this.needs.referee.terms === this.#terms;
    this.#lookedIn = undefined;
    this.#withdraw();
    if (status === 'paused') this.#keeper?.save();
    if (status === 'ready') this.#letGo();
  }

  protected watch(page: PageWindow, signal: AbortSignal): void {
    // Another tab has taken over or declined a game that is still going on here.
    watchOtherTabs(page, signal, (key) => {
      if (key === this.#keeper?.key && !this.#saves.get(key)) this.#keeper.save(true);
    });
    // Meanwhile another tab may have played on.
    const onReturn = (): void => {
      if (!page.document.hidden && !this.#hasPlayed && this.#isOn) this.#look();
    };
    page.document.addEventListener('visibilitychange', onReturn, { signal });
  }

  #letGo(): void {
    this.#keeper?.discard();
    this.#keeper = undefined;
  }

  /** Not if the page has changed the rules since, or another tab has played on. */
  #dropReplaced(): void {
    if (!this.#replaced) return;
    const { key, date } = this.#replaced;
    this.#replaced = undefined;
    const isSame = key.startsWith(this.#slot.prefix) && this.#saves.get(key)?.date === date;
    if (isSame) this.#saves.remove(key);
  }

  #withdraw(): void {
    this.#found?.cancel?.();
    this.#found = undefined;
  }

  #look(): void {
    const { game, referee, authorConfig } = this.needs;
    const terms = (this.#terms = referee.terms);
    const [key, save] =
      (this.#isOn && this.#saves.find(this.#slot.prefix, (found) => this.#suits(found))) || [];
    const offered = save && !this.#isOutOfDate(save) ? save : undefined;
    const isSame = key === this.#replaced?.key && offered?.date === this.#found?.save.date;
    // A past day can still be opened, where the days are numbered.
    const isKept = !offered && authorConfig().since !== null;
    this.#replaced = save && !isKept ? { key: key!, date: save.date } : undefined;
    if (isSame) return;
    this.#withdraw();
    referee.exhibit();
    this.host.requestUpdate();
    if (!offered) return;

    const found: Found = (this.#found = { save: offered, stage: 'restoring' });
    found.cancel = restore(game, offered.recording, authorConfig(), (run) => {
      const isWanted = found.stage === 'wanted';
      found.stage = 'shown';
      if (!run) this.#withdraw();
      referee.exhibit(run, isOrdinary(terms) ? offered.terms : terms);
      this.host.requestUpdate();
      if (run && isWanted) referee.takeUp();
    });
  }

  /** A game on someone else's deal, or of a past day, is offered only where that would be dealt. */
  #suits({ recording, terms = ORDINARY }: Save): boolean {
    const { seed, level } = this.#terms;
    if (seed !== undefined) return recording.seed === seed && terms.level === level;
    return terms.seed === undefined || terms.seed === fixedSeed(this.needs.authorConfig());
  }

  #isOutOfDate({ recording, date }: Save): boolean {
    const seed = this.#terms.seed ?? fixedSeed(this.needs.authorConfig()) ?? recording.seed;
    return seed !== recording.seed && Date.now() - Date.parse(date) > GRACE_MS;
  }
}

export const progress: Feature = {
  messages: { continue: 'Continue' },
  plugIn: (outlets) => new Progress(outlets),
};
