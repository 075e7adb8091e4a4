import type { ReactiveController, ReactiveElement } from 'lit';
import type { PlayListener } from '../play/referee.js';
import type { Session } from '../play/session.js';
import { hash } from '../storage/keys.js';
import { Store, type Access } from '../storage/store.js';
import { windowOf } from './controller.js';
import { shared } from './page-wide.js';

/** It is safe in a query, and in no tag's name. */
export const SEPARATOR = '~';
const PREFIX = 'arcade-';
const RULES_LENGTH = 3;

type LinkKind = 'challenge' | 'replay' | 'duel';
const OURS = /^arcade-(challenge|replay|duel)(=|$)/;

/** Every game on the page, whichever script it came from, with the mark of its rules. */
const games = (): Map<ReactiveElement, () => string> =>
  shared('linkable', () => new Map<ReactiveElement, () => string>());

/** Again once the page has loaded, since its images push things down, unless the visitor has acted. */
function bringIntoView(game: Element): void {
  const page = windowOf(game);
  const scroll = (): void => game.scrollIntoView({ block: 'center', behavior: 'instant' });
  scroll();
  if (page.document.readyState === 'complete') return;
  const waiting = new AbortController();
  const { signal } = waiting;
  page.addEventListener('load', scroll, { signal });
  for (const type of ['load', 'pointerdown', 'wheel', 'keydown']) {
    page.addEventListener(type, () => waiting.abort(), { signal, passive: true });
  }
}

/**
 * Links to one game on a page: `arcade-<kind>=<tag>~<rules><order>~<content>`. They go in the
 * query, since the fragment may hold the page's own routes.
 */
export class Links implements ReactiveController, PlayListener {
  readonly #readers = new Map<LinkKind, (content: string) => void>();
  /** The address whose link the player has moved on from, in this tab. */
  readonly #spent: Store<{ mark: string }>;
  #hasLooked = false;
  #isOpen = false;
  #hasArrived = false;

  /** `rules` gives the author's. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly rules: () => string,
    tab: Access,
  ) {
    this.#spent = new Store(tab, ({ mark }) => typeof mark === 'string');
    host.addController(this);
  }

  /** The page's address, less any link to a game that the visitor came by. */
  get page(): string {
    return this.#addressWith([]);
  }

  /** `content` must need no escaping. */
  to(kind: LinkKind, content: string): string {
    const place = this.#mark() + this.#inOrder(this.host.localName).indexOf(this.host);
    const value = [this.host.localName, place, content].join(SEPARATOR);
    return this.#addressWith([`${PREFIX}${kind}=${value}`]);
  }

  /** Calls back if the page was opened by such a link to this game. */
  onArrival(kind: LinkKind, read: (content: string) => void): void {
    // An add-on may come long after the page.
    if (this.#isOpen) this.#read(kind, read);
    else this.#readers.set(kind, read);
  }

  started({ terms }: Session): void {
    if (this.#hasArrived && !terms.rival) this.spend();
  }

  /** Keeps a reload from bringing back the link that the page was opened by. */
  spend(): void {
    this.#spent.set('link', { mark: hash(windowOf(this.host).location.search) });
  }

  hostConnected(): void {
    games().set(this.host, () => this.#mark());
  }

  hostDisconnected(): void {
    games().delete(this.host);
  }

  hostUpdated(): void {
    if (this.#hasLooked) return;
    this.#hasLooked = true;
    const { document, location, performance } = windowOf(this.host);
    if (!location.search.includes(PREFIX)) return;
    // The address is the page's, and is left as it is. So a reload must not bring the link back.
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (visit?.type !== 'navigate' && this.#spent.get('link')?.mark === hash(location.search))
      return;
    // The game that is meant may be further down.
    if (document.readyState !== 'loading') void this.#arrive();
    else document.addEventListener('DOMContentLoaded', () => void this.#arrive(), { once: true });
  }

  async #arrive(): Promise<void> {
    // Until they have all been rendered, the games above have no height.
    await Promise.all(this.#inOrder().map((game) => game.updateComplete));
    this.#isOpen = true;
    for (const [kind, read] of this.#readers) this.#read(kind, read);
  }

  #read(kind: LinkKind, read: (content: string) => void): void {
    const query = new URLSearchParams(windowOf(this.host).location.search);
    const [tag, place = '', ...content] = query.get(PREFIX + kind)?.split(SEPARATOR) ?? [];
    if (tag === undefined || this.#meant(tag, place) !== this.host) return;
    this.#hasArrived = true;
    bringIntoView(this.host);
    // What is meant for another game is as good as damaged.
    read(tag === this.host.localName ? content.join(SEPARATOR) : '');
  }

  /** The author may have added games, or changed this one. Some game must answer, if only to say so. */
  #meant(tag: string, place: string): Element | undefined {
    const ofTag = this.#inOrder(tag);
    const placed = ofTag[Number(place.slice(RULES_LENGTH))];
    const hasRules = (game?: ReactiveElement): boolean =>
      !!game && games().get(game)!() === place.slice(0, RULES_LENGTH);
    const isToCome = this.host.ownerDocument.getElementsByTagName(tag).length > 0;
    return [placed, ...ofTag].find(hasRules) ?? placed ?? (isToCome ? ofTag : this.#inOrder())[0];
  }

  #mark(): string {
    return hash(this.rules()).slice(-RULES_LENGTH);
  }

  #inOrder(tag?: string): ReactiveElement[] {
    return [...games().keys()]
      .filter((game) => game.ownerDocument === this.host.ownerDocument)
      .filter(({ localName }) => localName === (tag ?? localName))
      .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  }

  /** The page's own parameters stay as they are written, and last. */
  #addressWith(parameters: string[]): string {
    const url = new URL(windowOf(this.host).location.href);
    const own = url.search.slice(1).split('&');
    url.search = [...parameters, ...own.filter((part) => part && !OURS.test(part))].join('&');
    return url.href;
  }
}
