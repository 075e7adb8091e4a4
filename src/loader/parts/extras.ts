import type { Occasional } from '../../features/list.js';
import { addStyles } from '../../shell/element/added-styles.js';
import { attributesOf } from '../../shell/element/element.js';
import type { Feature, Outlets, Plug } from '../../shell/feature.js';
import { PageController, type PageWindow } from '../../shell/page/controller.js';
import { addTranslation } from '../../shell/text/catalogue.js';
import type { FetchPart } from '../release.js';
import { partsWanted } from './wanted.js';

/** A feature's part exports it under the part's own name. Other parts add themselves to the page. */
type Part = Partial<Record<string, Feature>>;

/** The features whose English has been added. */
const worded = new WeakSet<Feature>();

/** Fetches what one game turns out to need besides the shell, and plugs it in. */
export class Extras extends PageController {
  readonly #plugs = new Map<string, Plug>();
  /** A part that has come, or failed to, has nothing left to wait for. */
  readonly #asked = new Map<string, Promise<void> | undefined>();
  readonly #failed = new Set<string>();
  #admitPairs?: () => void;

  constructor(
    private readonly outlets: Outlets,
    private readonly fetchPart: FetchPart,
  ) {
    super(outlets.host);
  }

  /** Called once the element has been made. */
  holdPairsBack(): void {
    this.#admitPairs = attributesOf.get(this.host)!.holdBack('pairs');
  }

  /** Asks for whatever is missing. Gives nothing if there is nothing to wait for. */
  complete(): Promise<unknown> | undefined {
    const { host, game, config } = this.outlets;
    const wanted = partsWanted(host, game.settings.declared, config());
    const waits = wanted.flatMap((name) => this.#ask(name) ?? []);
    return waits.length ? Promise.all(waits) : undefined;
  }

  /** Keeps a feature's place among the others, and passes everything on once it is there. */
  plugFor(name: keyof Occasional): Plug {
    const meanwhile: Plug = {};
    if (name === 'watching') meanwhile.playBack = (recording) => void this.#watch(recording);
    return new Proxy(meanwhile, {
      get: (_, point: keyof Plug) => {
        const plug = this.#plugs.get(name) ?? meanwhile;
        return plug[point]?.bind(plug);
      },
    });
  }

  protected watch(page: PageWindow, signal: AbortSignal): void {
    const retry = (): void => {
      for (const name of this.#failed) {
        this.#asked.delete(name);
        this.host.requestUpdate();
      }
      this.#failed.clear();
    };
    page.addEventListener('online', retry, { signal });
    for (const type of ['pointerdown', 'keydown'])
      this.host.addEventListener(type, retry, { signal, capture: true });
  }

  #ask(name: string): Promise<void> | undefined {
    if (!this.#asked.has(name)) this.#asked.set(name, this.#fetch(name));
    return this.#asked.get(name);
  }

  async #fetch(name: string): Promise<void> {
    try {
      const feature = (await this.fetchPart<Part>(name))[name];
      if (feature) this.#plugIn(name, feature);
    } catch (error) {
      console.warn(`<${this.host.localName}> ${(error as Error).message}`);
      this.#failed.add(name);
    }
    this.#asked.set(name, undefined);
  }

  #plugIn(name: string, feature: Feature): void {
    if (!worded.has(feature)) addTranslation('en', feature.messages);
    worded.add(feature);
    if (name === 'pairs') this.#admitPairs!();
    addStyles(this.host, feature.styles);
    this.#plugs.set(name, feature.plugIn(this.outlets));
    this.host.requestUpdate();
  }

  async #watch(recording: unknown): Promise<void> {
    const { services, words } = this.outlets;
    await this.#ask('watching');
    const plug = this.#plugs.get('watching');
    if (plug) plug.playBack!(recording);
    else services.toast(words.text('noReplay'));
  }
}
