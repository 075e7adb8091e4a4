import type { Player } from '../../core/state.js';
import type { Button } from '../game.js';
import { PageController } from '../page/controller.js';
import type { Host, PageWindow } from '../page/host.js';
import type { HeldButtons } from './buttons.js';
import type { Focus } from './focus.js';
import type { InputTarget } from './input.js';

const DEAD_ZONE = 0.5;
const FIRST_REPEAT_MS = 320;
const REPEAT_MS = 90;

/** What is held, by the standard mapping. */
function controlsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): Record<Button | 'pause', boolean> {
  const any = (...indices: number[]): boolean => indices.some((index) => buttons[index]?.pressed);
  return {
    left: any(14) || x < -DEAD_ZONE,
    right: any(15) || x > DEAD_ZONE,
    up: any(12) || y < -DEAD_ZONE,
    down: any(13) || y > DEAD_ZONE,
    act: any(0, 7),
    swap: any(1, 2, 6),
    pause: any(9),
  };
}

function connectedPads(page: PageWindow): Gamepad[] {
  try {
    // Those with no mapping number their buttons as they like, and a pedal at rest reads as a full tilt.
    return page.navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => !!pad && pad.mapping !== '');
  } catch {
    // An insecure page has no such method, and a frame may be forbidden it.
    return [];
  }
}

/** Polls gamepads, only while one is connected and the game has focus. */
export class Gamepads extends PageController {
  /** When each held control next repeats. */
  readonly #held = new Map<string, number>();
  #whileFocused?: AbortController;
  #frameId = 0;
  /** The button that a direction has moved focus to. */
  #picked?: HTMLElement;

  constructor(
    host: Host,
    private readonly target: InputTarget,
    private readonly focus: Focus,
    private readonly buttons: HeldButtons,
  ) {
    super(host);
  }

  protected watch(page: PageWindow, signal: AbortSignal): void {
    const { host } = this;
    const poll = (now: number): void => {
      const pads = host.root.activeElement ? connectedPads(page) : [];
      this.#frameId = pads.length && page.requestAnimationFrame(poll);
      this.#read(pads, now);
    };
    const begin = (): void => {
      if (!this.#frameId && connectedPads(page).length)
        this.#frameId = page.requestAnimationFrame(poll);
    };
    const end = (): void => {
      this.#whileFocused?.abort();
      page.cancelAnimationFrame(this.#frameId);
      this.#frameId = 0;
      // They stay noted, since focus also leaves for a moment with a button that has been pressed.
      for (const source of this.#held.keys()) this.buttons.release(source);
    };
    const onFocusIn = (): void => {
      this.#whileFocused?.abort();
      this.#whileFocused = new AbortController();
      // Merely listening for this makes a browser scan for devices.
      page.addEventListener('gamepadconnected', begin, { signal: this.#whileFocused.signal });
      begin();
    };
    host.element.addEventListener('focusin', onFocusIn, { signal });
    host.element.addEventListener('focusout', end, { signal });
    signal.addEventListener('abort', end);
    if (host.root.activeElement) onFocusIn();
  }

  #read(pads: Gamepad[], now: number): void {
    const released = new Set(this.#held.keys());
    pads.slice(0, 2).forEach((pad, index) => {
      for (const [control, isDown] of Object.entries(controlsOf(pad))) {
        if (!isDown) continue;
        const source = `pad${index}-${control}`;
        const isNew = !released.delete(source);
        if (!isNew && now < this.#held.get(source)!) continue;
        this.#held.set(source, now + (isNew ? FIRST_REPEAT_MS : REPEAT_MS));
        this.#press(source, control as Button | 'pause', index ? 2 : 1, isNew);
      }
    });
    for (const source of released) {
      this.#held.delete(source);
      this.buttons.release(source);
    }
  }

  #press(source: string, control: Button | 'pause', player: Player, isNew: boolean): void {
    const { target } = this;
    const repeats = !['act', 'swap', 'pause'].includes(control);
    if (!isNew && !repeats) return;
    this.focus.used('Keys');
    if (control === 'pause') {
      if (!target.stepBack()) target.proceed();
    } else if (target.isLive) {
      this.buttons.press(source, target.controls, control, player);
    } else if (control === 'act') {
      this.buttons.pressScreen();
      if (this.#picked === this.host.root.activeElement) this.#picked.click();
      else target.proceed();
    } else if (repeats && (isNew || this.#picked === this.host.root.activeElement)) {
      // A direction that is still held as a game ends picks nothing.
      this.#pick(control === 'left' || control === 'up');
    }
  }

  /** Moves focus round the buttons of the screen in front. Those behind it refuse the focus. */
  #pick(isBackwards: boolean): void {
    const { root } = this.host;
    const buttons = [...root.querySelectorAll<HTMLElement>('button:not(.dock *)')];
    if (isBackwards) buttons.reverse();
    const next = buttons.indexOf(root.activeElement as HTMLElement) + 1;
    this.#picked = [...buttons.slice(next), ...buttons].find((button) => {
      button.focus({ focusVisible: true });
      return button === root.activeElement;
    });
  }
}
