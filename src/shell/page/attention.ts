import type { ReactiveElement } from 'lit';
import { PageController, type PageWindow } from './controller.js';

/** Notices when the player turns to something else: another tab, window or part of the page. */
export class Attention extends PageController {
  constructor(
    host: ReactiveElement,
    private readonly onLost: () => void,
  ) {
    super(host);
  }

  /** For the frame's `focusout`. Children are the page's, so focus on one has left the game. */
  readonly onFocusOut = (event: FocusEvent): void => {
    const frame = event.currentTarget as Element;
    if (frame.contains(event.relatedTarget as Node | null)) return;
    // A button that is replaced hands focus to the playfield within the same update.
    queueMicrotask(() => {
      if (!this.host.shadowRoot!.activeElement) this.onLost();
    });
  };

  protected watch(page: PageWindow, signal: AbortSignal): void {
    const onVisibilityChange = (): void => {
      if (page.document.hidden) this.onLost();
    };
    page.document.addEventListener('visibilitychange', onVisibilityChange, { signal });
    page.addEventListener('blur', () => this.onLost(), { signal });
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    // Waiting tells a removal from a move.
    queueMicrotask(() => {
      if (!this.host.isConnected) this.onLost();
    });
  }
}
