// The builder's state, kept after the # of its address: `v=1&game=…&as=…` and the attributes.
import { builderHash } from '../widgets.js';
import { draftOf, tags, type Draft } from './draft.js';

/** Browsers ignore or refuse a page that changes its address much more often than this. */
const PAUSE = 350;

export interface Saved {
  draft: Draft;
  /** The kind of snippet. */
  format: string;
}

export function readAddress(): Saved {
  const entries = new URLSearchParams(location.hash.slice(1));
  const { draft } = draftOf(entries.get('game') ?? '', [...entries]) ?? draftOf(tags[0]!, [])!;
  return { draft, format: entries.get('as') ?? 'html' };
}

let timer: number | undefined;
let waiting: string | undefined;

function flush(): void {
  clearTimeout(timer);
  timer = undefined;
  if (waiting === undefined) return;
  history.replaceState(null, '', waiting);
  waiting = undefined;
  timer = setTimeout(flush, PAUSE);
}

/** A `step` is a change that loses settings, which the Back button then undoes. */
export function writeAddress({ draft, format }: Saved, kind: 'edit' | 'step'): void {
  const address = builderHash(draft.tag, { as: format, ...draft.values });
  if (kind === 'step') {
    flush();
    history.pushState(null, '', address);
  } else {
    waiting = address;
    if (timer === undefined) flush();
  }
}

export function onAddressChange(listener: (saved: Saved) => void): void {
  addEventListener('hashchange', () => {
    waiting = undefined;
    listener(readAddress());
  });
}
