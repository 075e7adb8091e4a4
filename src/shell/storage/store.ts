import { news } from '../page/page-wide.js';

const PREFIX = 'arcade-elements:';
const VERSION = 1;

/** Gives `localStorage`, or nothing where the author turned it off. It may throw. */
export type Access = () => Storage | undefined;

/**
 * Small versioned records, each under a key of its own so that no writer can undo another's.
 * What cannot be stored, or would replace something unreadable, is kept in memory.
 */
export class Store<Item extends object> {
  readonly #memory = new Map<string, Item>();

  constructor(
    private readonly access: Access,
    private readonly isItem: (data: Partial<Item>) => boolean,
  ) {}

  get(key: string): Item | undefined {
    return this.#memory.get(key) ?? this.#attempt((local) => this.#read(local, key));
  }

  set(key: string, item: Item): void {
    const isStored = this.#attempt((local) => {
      if (local.getItem(PREFIX + key) !== null && !this.#read(local, key)) return false;
      local.setItem(PREFIX + key, JSON.stringify({ version: VERSION, ...item }));
      return true;
    });
    if (isStored) this.#memory.delete(key);
    else this.#memory.set(key, item);
    news().dispatchEvent(new Event('storage'));
  }

  /** Every readable record whose key begins with `start`. */
  list(start: string): [key: string, item: Item][] {
    const stored = this.#attempt((local) => Object.keys(local)) ?? [];
    const own = stored
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...own, ...this.#memory.keys()])].flatMap((key) => {
      const item = key.startsWith(start) && this.get(key);
      return item ? [[key, item]] : [];
    });
  }

  remove(keys: string[]): void {
    for (const key of keys) {
      this.#memory.delete(key);
      this.#attempt((local) => this.#read(local, key) && local.removeItem(PREFIX + key));
    }
    news().dispatchEvent(new Event('storage'));
  }

  #read(local: Storage, key: string): Item | undefined {
    const data = JSON.parse(local.getItem(PREFIX + key) ?? '{}') as Item & { version?: unknown };
    const { version, ...item } = data;
    return version === VERSION && this.isItem(data) ? (item as Item) : undefined;
  }

  /** Storage throws when it is blocked or full, and parsing throws when it is corrupt. */
  #attempt<Result>(use: (local: Storage) => Result): Result | undefined {
    try {
      const local = this.access();
      return local && use(local);
    } catch {
      return undefined;
    }
  }
}

/** Calls back when this page or another tab has written to storage. */
export function watchStorage(page: Window, signal: AbortSignal, onChange: () => void): void {
  news().addEventListener('storage', onChange, { signal });
  const onOtherTab = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX) ?? true) onChange();
  };
  page.addEventListener('storage', onOtherTab, { signal });
}
