import type { ReactiveElement } from 'lit';

interface Shown {
  menu: boolean;
  /** The player has closed the goal's message. */
  goalDismissed: boolean;
  /** Clear was pressed once, and asks to be pressed again. */
  confirmingClear: boolean;
  /** After Share: that the result was copied, or the text itself where the browser refused. */
  sharing?: { text: string; isCopied: boolean };
}

/** What is open over the game, apart from the screens that follow from its status. */
export class Panels {
  shown: Readonly<Shown> = { menu: false, goalDismissed: false, confirmingClear: false };
  /** Runs once, when the change that it came with is on screen. */
  #afterUpdate?: () => void;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  show(change: Partial<Shown>, afterUpdate?: () => void): void {
    this.shown = { ...this.shown, ...change };
    this.#afterUpdate = afterUpdate ?? this.#afterUpdate;
    this.host.requestUpdate();
  }

  find<Found extends HTMLElement>(selector: string): Found | null {
    return this.host.shadowRoot!.querySelector<Found>(selector);
  }

  hostUpdated(): void {
    const run = this.#afterUpdate;
    this.#afterUpdate = undefined;
    run?.();
  }
}
