import { watchFocus } from './late-focus.js';

/** Those that can wait for the game, since they return nothing. */
const METHODS = ['start', 'pause', 'resume', 'restart', 'watch', 'focus'] as const;

type Methods = Record<(typeof METHODS)[number], (...given: unknown[]) => void>;

/**
 * Lets a page call on a game that has not been fetched, such as one in a closed dialog. These go
 * on a prototype, which the game's own replaces.
 */
export function standIn(element: Element, fetchGame: () => void): void {
  const methods = Object.create(HTMLElement.prototype) as Methods;
  for (const name of METHODS) {
    methods[name] = (...given) => {
      const hasMovedOn = watchFocus();
      fetchGame();
      void customElements.whenDefined(element.localName).then(() => {
        customElements.upgrade(element);
        const game = element as Element & Methods;
        const isTooLate = name === 'focus' && hasMovedOn();
        if (!isTooLate) game[name](...given);
        // As it would have, on losing the focus or its place in the page.
        if (isTooLate || !game.isConnected) game.pause();
      });
    };
  }
  Object.setPrototypeOf(element, methods);
}
