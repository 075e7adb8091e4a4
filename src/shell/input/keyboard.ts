import type { Button } from '../game.js';
import type { HeldButtons } from './buttons.js';
import type { Focus } from './focus.js';
import type { InputTarget } from './input.js';

const BUTTONS = new Map<string, Button>([
  ['arrowleft', 'left'],
  ['arrowright', 'right'],
  ['arrowup', 'up'],
  ['arrowdown', 'down'],
  [' ', 'act'],
  ['enter', 'act'],
  ['x', 'swap'],
]);

/** On a keyboard without Latin letters, X, P and M go by their position. */
function keyOf({ key, code }: KeyboardEvent): string {
  const isForeignLetter = /^Key/.test(code) && !/^[ -~]+$/.test(key);
  return (isForeignLetter ? code.slice(3) : key).toLowerCase();
}

/** Handles the keys that reach a game's frame, and leaves the rest to the page. */
export class Keyboard {
  constructor(
    private readonly target: InputTarget,
    private readonly focus: Focus,
    private readonly buttons: HeldButtons,
  ) {}

  readonly onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    this.focus.used('Keys');
    if (!this.#handle(event)) return;
    event.preventDefault();
    // Slide decks and readers turn the page on the same keys.
    event.stopPropagation();
  };

  readonly onKeyUp = (event: KeyboardEvent): void => {
    this.buttons.release(event.code || event.key);
  };

  #handle(event: KeyboardEvent): boolean {
    const { target } = this;
    const key = keyOf(event);
    const source = event.target as Element;
    if (key === 'escape') return event.repeat || target.escape();
    if (key === 'enter' && source.matches('input')) {
      // Done typing: a phone puts its keyboard away.
      this.focus.moveTo();
      return true;
    }
    if (source.matches('input, select')) {
      // The page sees only the game's element here, and would take typing for its own shortcuts.
      if (key !== 'tab') event.stopPropagation();
      return false;
    }
    if (key === 'p' || key === 'm') {
      if (event.repeat) return true;
      if (key === 'p') target.togglePause();
      else target.toggleMute();
      return true;
    }

    const [button, player = 1] = target.controls.keys?.[event.code] ?? [BUTTONS.get(key)];
    const pressesSource = (key === ' ' || key === 'enter') && source.matches('button, a, summary');
    if (!button || pressesSource) return false;
    const id = event.code || event.key;
    if (target.isLive) {
      // Space that is still down from pressing Play must not fire.
      if (button === 'act' && event.repeat && !this.buttons.isHeld(id)) return true;
      if (source.matches('button')) this.focus.moveTo();
      if (!event.repeat) this.buttons.release(id);
      this.buttons.press(id, target.controls, button, player);
      return true;
    }
    if (button === 'act' && !event.repeat) target.proceed();
    // A key held as the game ends must not scroll the result away.
    return button === 'act' || (event.repeat && this.buttons.isHeld(id));
  }
}
