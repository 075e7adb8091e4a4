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

  /** Children are the page's, so focus on one has left the game. */
  listenOn(frame: HTMLElement): void {
    frame.addEventListener('focusout', ({ relatedTarget }) => {
      if (frame.contains(relatedTarget as Node | null)) return;
      // A button that is replaced hands focus to the playfield within the same update.
      queueMicrotask(() => {
        if (!this.host.shadowRoot!.activeElement) this.onLost();
      });
    });
  }

  protected watch(page: PageWindow, signal: AbortSignal): void {
    const onVisibilityChange = (): void => {
      if (page.document.hidden) this.onLost();
    };
    page.document.addEventListener('visibilitychange', onVisibilityChange, { signal });
    page.addEventListener('pagehide', () => this.onLost(), { signal });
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
