import type { ReactiveElement } from 'lit';
import type { Painter } from '../../shell/canvas/painter.js';
import { frameStyles } from '../../shell/ui/frame.styles.js';
import { busySign } from './busy-sign.js';

function box(className: string, ...children: Node[]): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className });
  element.append(...children);
  return element;
}

/** The frame of shell/ui/frame.ts with nothing in its bars, in place of the fallback. */
export class EmptyFrame {
  readonly root: HTMLElement;
  readonly box: HTMLElement;

  constructor(
    private readonly element: HTMLElement & Partial<ReactiveElement>,
    private readonly probe: HTMLElement,
    private readonly painter: Pick<Painter, 'canvas' | 'scenery'>,
  ) {
    const shadow = element.shadowRoot!;
    const place = shadow.querySelector('slot')!;
    const sign = busySign(place.textContent);
    // It is the tab stop now, as the place was.
    sign.tabIndex = 0;
    sign.addEventListener('focusin', () => element.focus({ preventScroll: true }));
    const field = box('field', painter.scenery, painter.canvas, sign);
    this.box = box('', field, box('bar top'), box('bar bottom'));
    this.box.part.add('frame');
    painter.canvas.style.cursor = 'progress';
    this.root = box('root', this.box);
    shadow.adoptedStyleSheets = [frameStyles.styleSheet!];
    // The probe is never shown, and so nor is what is inside it.
    place.before(probe, this.root);
    probe.append(place);
  }

  dress(theme: string, isBeside: boolean): void {
    this.box.className = `frame ${theme} ${isBeside ? 'beside' : ''}`;
  }

  /** Brings the fallback back. */
  withdraw(): void {
    this.probe.before(...this.probe.children);
    this.#remove();
  }

  /** Goes once the game has rendered. */
  handOver(): void {
    const { updateComplete } = this.element;
    // A tag that is out of the page is not upgraded.
    if (!updateComplete) return this.#remove();
    void updateComplete.then(() => {
      this.#copyPicture();
      this.#remove();
    });
  }

  /** The game takes a frame or two to learn that it is in view, and must not be blank meanwhile. */
  #copyPicture(): void {
    const { canvas } = this.painter;
    const own = this.element.shadowRoot!.querySelector('canvas')!;
    if (!canvas.width || own.width) return;
    Object.assign(own, { width: canvas.width, height: canvas.height });
    own.getContext('2d')?.drawImage(canvas, 0, 0);
  }

  #remove(): void {
    this.probe.remove();
    this.root.remove();
  }
}
