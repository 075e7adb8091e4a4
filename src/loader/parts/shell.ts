// The element, for all games: the shell, with the features that every game uses.
import { featuresWith, type Occasional } from '../../features/list.js';
import { gameElement, register } from '../../shell/element/define.js';
import { showFallback } from '../../shell/element/first-render.js';
import type { Feature } from '../../shell/feature.js';
import type { Game } from '../../shell/game.js';
import { watchFocus } from '../late-focus.js';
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
      this.#inTurn(() => super.pause());
    }

    override resume(): void {
      this.#inTurn(() => super.resume());
    }

    override focus(options?: FocusOptions): void {
      const hasMovedOn = watchFocus();
      const act = (): void => (hasMovedOn() ? super.pause() : super.focus(options));
      if (this.hasUpdated) this.#inTurn(act);
      else this.#whenWhole(act);
    }

    /** So that a game never opens in English, or with a screen that is about to change. */
    protected override scheduleUpdate(): void | Promise<void> {
      const wait = extrasOf.get(this)!.complete();
      if (!wait || this.status !== 'ready') return super.scheduleUpdate();
      const hideFallback = this.hasUpdated ? undefined : showFallback(this.shadowRoot!);
      return wait.then(hideFallback).then(() => this.scheduleUpdate());
    }

    #whenWhole(act: () => void): void {
      this.#inTurn(act, extrasOf.get(this)!.complete());
    }

    /** Acts at once, unless there is a wait, or an earlier call that has one. */
    #inTurn(act: () => void, wait?: Promise<unknown>): void {
      if (!wait && !this.#queue) return act();
      const queue = (this.#queue = Promise.all([wait, this.#queue]).then(() => {
        if (queue === this.#queue) this.#queue = undefined;
        act();
      }));
    }
  }
  register(game.tag, FetchedGame);
}
