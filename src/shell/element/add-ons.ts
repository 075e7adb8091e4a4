import type { ReactiveElement } from 'lit';
import type { CommonConfig } from '../../settings/common.js';
import type { Declarations } from '../../settings/setting.js';
import { hyphenate } from '../../settings/text.js';
import type { Plug } from '../feature.js';
import { addOns, MISSING, type AddOn } from '../page/add-on-list.js';
import { PageController, type PageWindow } from '../page/controller.js';
import { news } from '../page/page-wide.js';
import { addStyles } from './added-styles.js';

type Wanted = [setting: string, addOn: string];

export function addOnsWanted(declared: Declarations, config: Record<string, unknown>): Wanted[] {
  return Object.entries(declared).flatMap(([name, { addOn }]) =>
    addOn && config[name] ? [[name, addOn]] : [],
  );
}

/** Plugs in each add-on that a setting asks for, once its script is there. */
export class AddOns extends PageController implements Plug {
  readonly #plugged = new Set<AddOn>();

  constructor(
    host: ReactiveElement,
    private readonly declared: Declarations,
    private readonly config: () => CommonConfig,
    private readonly plugIn: (addOn: AddOn) => void,
  ) {
    super(host);
  }

  override hostUpdate(): void {
    super.hostUpdate();
    for (const [, name] of this.#wanted()) {
      const addOn = addOns().get(name);
      if (!addOn || this.#plugged.has(addOn)) continue;
      this.#plugged.add(addOn);
      addStyles(this.host, addOn.styles);
      this.plugIn(addOn);
    }
  }

  warnings(): string[] {
    // Until then its script may be on its way.
    if (this.host.ownerDocument.readyState !== 'complete') return [];
    return this.#wanted()
      .filter(([, name]) => !addOns().has(name))
      .map(([setting, name]) => `${hyphenate(setting)} needs ${name}.js, ${MISSING}.`);
  }

  protected watch(page: PageWindow, signal: AbortSignal): void {
    const refresh = (): void => void (this.#wanted().length && this.host.requestUpdate());
    news().addEventListener('add-on', refresh, { signal });
    page.addEventListener('load', refresh, { signal });
  }

  #wanted(): Wanted[] {
    return addOnsWanted(this.declared, this.config());
  }
}
