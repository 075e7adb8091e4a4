import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { windowOf } from '../page/controller.js';
import { handOver } from '../page/hand-over.js';
import { afterRender } from './after-render.js';

/** Hands text to the share sheet or the clipboard, and then shows what came of it. */
export class Handing {
  /** That it was copied, or the text itself where the browser refused. */
  #outcome?: { text: string; isCopied: boolean };

  constructor(
    private readonly host: ReactiveElement,
    private readonly onCopied: () => void,
  ) {}

  get isCopied(): boolean {
    return !!this.#outcome?.isCopied;
  }

  forget(): void {
    this.#outcome = undefined;
  }

  async hand(text: string, prefersSheet: boolean): Promise<void> {
    const outcome = await handOver(windowOf(this.host), text, prefersSheet);
    if (outcome === 'shared') return;
    // A field has one line.
    this.#outcome = { text: text.replaceAll('\n', ' '), isCopied: outcome === 'copied' };
    if (outcome === 'copied') this.onCopied();
    afterRender<HTMLInputElement>(this.host, '.result', (field) => {
      field.focus({ preventScroll: true });
      field.select();
    });
  }

  render(name: string, copied: string): TemplateResult | undefined {
    if (!this.#outcome) return undefined;
    if (this.#outcome.isCopied) return html`<p class="aside">${copied}</p>`;
    return html`<input class="result" readonly aria-label=${name} .value=${this.#outcome.text} />`;
  }
}
