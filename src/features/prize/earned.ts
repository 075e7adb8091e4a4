import { rulesKey } from '../../settings/rules-key.js';
import type { Outlets } from '../../shell/feature.js';
import { hash, pageOf } from '../../shell/storage/keys.js';
import { Store } from '../../shell/storage/store.js';

export type EarnedNeeds = Pick<Outlets, 'host' | 'game' | 'storage' | 'authorConfig'>;

/** Remembers that this page's prize was won. A new message or new rules make a new prize. */
export class Earned {
  readonly #store: Store<{ date: string }>;
  #known?: { config: object; isEarned: boolean };

  constructor(private readonly needs: EarnedNeeds) {
    this.#store = new Store(needs.storage, ({ date }) => typeof date === 'string');
  }

  get isEarned(): boolean {
    const config = this.needs.authorConfig();
    if (config !== this.#known?.config) {
      this.#known = { config, isEarned: !!this.#store.get(this.#key) };
    }
    return this.#known.isEarned;
  }

  note(): void {
    this.#store.set(this.#key, { date: new Date().toISOString() });
    this.#known = undefined;
  }

  get #key(): string {
    const { host, game, authorConfig } = this.needs;
    const config = authorConfig();
    const rules = rulesKey(game.settings.declared, config);
    const prize = JSON.stringify([pageOf(host), rules, config.goalText, config.goalUrl]);
    return `goal:${game.tag}:${hash(prize)}`;
  }
}
