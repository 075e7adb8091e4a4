import type { ReactiveElement } from 'lit';
import { PageController, until, windowOf, type PageWindow } from '../../shell/page/controller.js';
import { isFilled } from '../../shell/page/slots.js';

const SLOTS = ['start', 'over', 'goal'];
/** What slotted content would have inherited from the page. Its colour must suit the frame. */
const INHERITED = ['font-family', 'font-size', 'font-weight', 'letter-spacing'];

/** Looks after the page's own content in the slots: its room, its font and its focus. */
export class SlotKeeper extends PageController {
  #isInUse = false;
  /** The child that had the focus as this update began. */
  #focused: Element | null = null;

  constructor(
    host: ReactiveElement,
    private readonly focusPlayfield: () => void,
  ) {
    super(host);
  }

  override hostUpdate(): void {
    super.hostUpdate();
    this.#focused = this.#isInUse ? this.host.querySelector(':scope > [slot]:focus-within') : null;
  }

  hostUpdated(): void {
    const { host } = this;
    const wasInUse = this.#isInUse;
    this.#isInUse = SLOTS.some((name) => isFilled(host, name));
    if (!this.#isInUse && !wasInUse) return;
    // Focus must not fall out of the game with a form that has gone, such as one that started it.
    if (this.#focused && !this.#focused.assignedSlot) this.focusPlayfield();
    const root = host.shadowRoot!.querySelector<HTMLElement>('.root')!;
    root.classList.toggle('slotted', this.#isInUse);
    const page = windowOf(host).getComputedStyle(host);
    for (const slot of root.querySelectorAll('slot')) {
      for (const name of INHERITED) slot.style.setProperty(name, page.getPropertyValue(name));
    }
  }

  protected watch(page: PageWindow, signal: AbortSignal): void {
    const update = (): void => this.host.requestUpdate();
    until(signal, new page.MutationObserver(update)).observe(this.host, { childList: true });
    // A child that is given a slot leaves the caption's.
    this.host.shadowRoot!.addEventListener('slotchange', update, { signal });
  }
}
