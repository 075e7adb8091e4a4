import type { Occasional } from '../../features/list.js';
import { addStyles } from '../../shell/element/added-styles.js';
import { attributesOf } from '../../shell/element/element.js';
import type { Feature, Outlets, Plug } from '../../shell/feature.js';
import { addTranslation } from '../../shell/text/catalogue.js';
import { nextChance } from '../next-chance.js';
import type { FetchPart } from '../release.js';
import { pictures } from './picture.js';
import { partsWanted, type Wanted } from './wanted.js';

/** A feature's part exports it under the part's own name. Other parts add themselves to the page. */
type Part = Partial<Record<string, Feature>>;

/** After this long, a game opens in English, and changes once its language has come. */
const LANGUAGE_WAIT_MS = 3000;

const patience = (): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, LANGUAGE_WAIT_MS));

/** The features whose English has been added. */
const worded = new WeakSet<Feature>();

/** Fetches what one game turns out to need besides the shell, and plugs it in. */
export class Extras {
  readonly #plugs = new Map<string, Plug>();
  /** Each part that has been asked for, with the wait for it until that is over. */
  readonly #asked = new Map<string, Promise<unknown> | undefined>();
  #admitPairs?: () => void;

  constructor(
    private readonly outlets: Outlets,
    private readonly fetchPart: FetchPart,
  ) {}

  /** Called once the element has been made. */
  holdPairsBack(): void {
    this.#admitPairs = attributesOf.get(this.outlets.host)!.holdBack('pairs');
  }

  /** Asks for whatever is missing. Gives nothing if there is nothing to wait for. */
  complete(): Promise<unknown> | undefined {
    const { features, addOns, languages } = this.#wanted();
    const forLanguages = languages.map((name) =>
      this.#ask(name, () => Promise.race([this.#tryFor(name), patience()])),
    );
    const waits = [
      ...features.map((name) => this.#ask(name, () => this.#insistOn(name))),
      ...addOns.map((name) => this.#ask(name)),
      // A game that is on show changes its language when that comes.
      ...(this.outlets.host.hasUpdated ? [] : forLanguages),
    ].filter((wait) => !!wait);
    return waits.length ? Promise.all(waits) : undefined;
  }

  /** Keeps a feature's place among the others, and passes everything on once it is there. */
  plugFor(name: keyof Occasional): Plug {
    const meanwhile: Plug =
      name === 'watching'
        ? { playBack: (recording) => void this.#watch(recording) }
        : { forbids: () => !!this.#asked.get(name) && this.#wanted().features.includes(name) };
    return new Proxy(meanwhile, {
      get: (_, point: keyof Plug) => {
        const plug = this.#plugs.get(name) ?? meanwhile;
        return plug[point]?.bind(plug);
      },
    });
  }

  #wanted(): Wanted {
    const { host, game, config } = this.outlets;
    return partsWanted(host, game.settings.declared, config());
  }

  #ask(name: string, wait = () => this.#tryFor(name)): Promise<unknown> | undefined {
    if (!this.#asked.has(name)) {
      this.#asked.set(
        name,
        wait().then(() => this.#asked.set(name, undefined)),
      );
    }
    return this.#asked.get(name);
  }

  /** Waits for one try. Later ones go on behind. */
  async #tryFor(name: string): Promise<void> {
    if (!(await this.#fetch(name))) void nextChance().then(() => this.#tryFor(name));
  }

  async #insistOn(name: string): Promise<void> {
    while (!(await this.#fetch(name))) {
      pictures.get(this.outlets.host)?.withdraw();
      await nextChance();
    }
  }

  /** Returns whether it came. */
  async #fetch(name: string): Promise<boolean> {
    try {
      const feature = (await this.fetchPart<Part>(name))[name];
      if (feature) this.#plugIn(name, feature);
      return true;
    } catch (error) {
      console.warn(`<${this.outlets.game.tag}> ${(error as Error).message}`);
      return false;
    }
  }

  #plugIn(name: string, feature: Feature): void {
    const { host } = this.outlets;
    if (!worded.has(feature)) addTranslation('en', feature.messages);
    worded.add(feature);
    if (name === 'pairs') this.#admitPairs!();
    addStyles(host, feature.styles);
    this.#plugs.set(name, feature.plugIn(this.outlets));
    host.requestUpdate();
  }

  async #watch(recording: unknown): Promise<void> {
    const { services, words } = this.outlets;
    await this.#ask('watching');
    const plug = this.#plugs.get('watching');
    if (plug) plug.playBack!(recording);
    else services.toast(words.text('noReplay'));
  }
}
