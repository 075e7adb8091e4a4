import type { ReactiveController, ReactiveElement } from 'lit';

export type PageWindow = Window & typeof globalThis;

/** The window that an element is in now, which is not the script's own once it moves to a frame. */
export function windowOf(element: Element): PageWindow {
  return element.ownerDocument.defaultView ?? window;
}

/** The element's parent, looking out of shadow roots. */
export function parentOf(element: Element): Element | undefined {
  return element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
}

/** A controller that watches the page while its host is in it, and leaves nothing behind. */
export abstract class PageController implements ReactiveController {
  #connection?: AbortController;
  #isAdded = false;

  constructor(protected readonly host: ReactiveElement) {
    // A host that is in a page calls back at once, before a subclass has its fields.
    host.addController(this);
    this.#isAdded = true;
  }

  hostConnected(): void {
    // Until then there is nothing to keep current, and a page of games arrives in one task.
    if (this.#isAdded && this.host.hasUpdated) this.#connect();
  }

  hostUpdate(): void {
    if (!this.#connection && this.host.isConnected) this.#connect();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  /** `signal` aborts when the host leaves the page. */
  protected abstract watch(page: PageWindow, signal: AbortSignal): void;

  #connect(): void {
    this.#connection = new AbortController();
    this.watch(windowOf(this.host), this.#connection.signal);
  }
}

/** Ties an observer's life to a signal. */
export function until<Observer extends { disconnect(): void }>(
  signal: AbortSignal,
  observer: Observer,
): Observer {
  signal.addEventListener('abort', () => observer.disconnect());
  return observer;
}
