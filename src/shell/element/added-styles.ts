import type { CSSResult, ReactiveElement } from 'lit';
import { windowOf } from '../page/controller.js';

/** Gives an element the styles of a feature that came after it was defined. */
export function addStyles(host: ReactiveElement, styles?: CSSResult): void {
  let sheet: CSSStyleSheet | undefined;
  if (!styles) return;
  host.addController({
    // Again after a move to another document, which drops it.
    hostUpdate() {
      const root = host.shadowRoot!;
      if (!host.isConnected || (sheet && root.adoptedStyleSheets.includes(sheet))) return;
      sheet = new (windowOf(host).CSSStyleSheet)();
      sheet.replaceSync(styles.cssText);
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    },
  });
}
