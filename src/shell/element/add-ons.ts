import type { ReactiveElement } from 'lit';
import type { CommonConfig } from '../../settings/common.js';
import type { Declarations } from '../../settings/setting.js';
import { hyphenate } from '../../settings/text.js';
import type { Plug } from '../feature.js';
import { addOns, MISSING, type AddOn } from '../page/add-on-list.js';
import { PageController, windowOf, type PageWindow } from '../page/controller.js';
import { news } from '../page/page-wide.js';

/** Plugs in each add-on that a setting asks for, once its script is there. */
export class AddOns extends PageController implements Plug {
  /** The style sheet of each that is plugged in, as last made. */
  readonly #plugged = new Map<AddOn, CSSStyleSheet | undefined>();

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
      this.#plugged.set(addOn, undefined);
      this.plugIn(addOn);
    }
    for (const [addOn, sheet] of this.#plugged) this.#adopt(addOn, sheet);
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

  #wanted(): [setting: string, addOn: string][] {
    const config: Record<string, unknown> = this.config();
    return Object.entries(this.declared).flatMap(([name, { addOn }]) =>
      addOn && config[name] ? [[name, addOn]] : [],
    );
  }

  /** Again after a move to another document, which drops it. */
  #adopt(addOn: AddOn, known?: CSSStyleSheet): void {
    const root = this.host.shadowRoot!;
    if (!this.host.isConnected || (known && root.adoptedStyleSheets.includes(known))) return;
    const sheet = new (windowOf(this.host).CSSStyleSheet)();
    sheet.replaceSync(addOn.styles?.cssText ?? '');
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    this.#plugged.set(addOn, sheet);
  }
}
