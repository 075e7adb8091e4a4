import type { ReactiveController, ReactiveElement } from 'lit';

/**
 * Lets the shell's controllers serve a tag that is not yet defined, without Lit. What they need of
 * it goes on a prototype, which the game's own replaces.
 */
export class EarlyHost {
  readonly host: ReactiveElement;
  readonly #controllers: ReactiveController[] = [];
  #isDue = false;
  #isOver = false;

  constructor(
    element: HTMLElement,
    private readonly render: () => void,
  ) {
    const lent = {
      addController: (controller: ReactiveController) => this.#controllers.push(controller),
      requestUpdate: () => this.#requestUpdate(),
    };
    Object.setPrototypeOf(lent, Object.getPrototypeOf(element) as object);
    this.host = Object.setPrototypeOf(element, lent) as ReactiveElement;
  }

  close(): void {
    this.#isOver = true;
    for (const controller of this.#controllers) controller.hostDisconnected?.();
  }

  #requestUpdate(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      if (this.#isOver) return;
      for (const controller of this.#controllers) controller.hostUpdate?.();
      this.#isDue = false;
      this.render();
      for (const controller of this.#controllers) controller.hostUpdated?.();
    });
  }
}
