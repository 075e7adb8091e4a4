// The element, for all games: the shell, with the features that every game uses.
import { featuresWith, type Occasional } from '../../features/list.js';
import { gameElement, register } from '../../shell/element/define.js';
import type { Feature } from '../../shell/feature.js';
import type { Game } from '../../shell/game.js';
import type { FetchPart } from '../release.js';
import { Extras } from './extras.js';
import { opening } from './opening.js';

const extrasOf = new WeakMap<Element, Extras>();

export function defineGame(game: Game, fetchPart: FetchPart): void {
  const fetched = (name: keyof Occasional): Feature => ({
    messages: {},
    plugIn(outlets) {
      if (!extrasOf.has(outlets.host)) extrasOf.set(outlets.host, new Extras(outlets, fetchPart));
      return extrasOf.get(outlets.host)!.plugFor(name);
    },
  });
  const features = featuresWith({
    daily: fetched('daily'),
    pairs: fetched('pairs'),
    prize: fetched('prize'),
    watching: fetched('watching'),
  });

  class FetchedGame extends gameElement(game, [...features, opening]) {
    /** Calls that wait, in their order. */
    #queue?: Promise<unknown>;

    constructor() {
      super();
      extrasOf.get(this)!.holdPairsBack();
    }

    override start(): void {
      this.#whenWhole(() => super.start());
    }

    override restart(): void {
      this.#whenWhole(() => super.restart());
    }

    override pause(): void {
      this.#whenWhole(() => super.pause());
    }

    override resume(): void {
      this.#whenWhole(() => super.resume());
    }

    /** So that a game never shows in English first, or with a screen that is about to change. */
    protected override scheduleUpdate(): void | Promise<void> {
      const wait = extrasOf.get(this)!.complete();
      return wait ? wait.then(() => this.scheduleUpdate()) : super.scheduleUpdate();
    }

    #whenWhole(act: () => void): void {
      const wait = this.#queue ?? extrasOf.get(this)!.complete();
      if (!wait) return act();
      const queue = (this.#queue = wait.then(() => {
        if (queue === this.#queue) this.#queue = undefined;
        act();
      }));
    }
  }
  register(game.tag, FetchedGame);
}
