import type { Size } from '../../core/math.js';
import type { Look } from '../../paint/look.js';
import { Surface } from '../../paint/surface.js';
import { PageController, until } from '../page/controller.js';
import { windowOf, type Host, type PageWindow } from '../page/host.js';

/** About a full 4K screen. iOS refuses canvases of twice this. */
const MAX_PIXELS = 8_300_000;
/** A game counts as scrolled away when less than this share of it is left on screen. */
const IN_VIEW = 0.3;

/** Within this share of the window beyond its edges, a game keeps its pictures. */
const NEAR = '50%';

export interface BoxListener {
  /** The canvas needs painting again, or has come on or gone off screen. */
  boxChanged(): void;
  scrolledAway(): void;
  /** It is far from the screen, and has given up its memory. */
  released(): void;
}

/** Keeps the canvas sharp, and knows whether anyone can see it. */
export class CanvasBox extends PageController {
  readonly canvas = document.createElement('canvas');
  #isOnScreen = false;
  #isPrinting = false;
  #box?: Size;
  #surface?: Surface;

  constructor(
    host: Host,
    private readonly listener: BoxListener,
  ) {
    super(host);
    this.canvas.width = this.canvas.height = 0;
    this.canvas.addEventListener('contextrestored', () => this.#changed());
  }

  get isVisible(): boolean {
    return this.#isPrinting || (this.#isOnScreen && !this.host.document.hidden);
  }

  /** Nothing while the game is out of sight, so that one never seen takes no canvas memory. */
  surface(field: Size, look: Look, isTurned: boolean): Surface | undefined {
    const { canvas } = this;
    if (!this.isVisible || !this.#box?.width || !this.#box.height) return undefined;
    const known = this.#surface;
    const isSameSize = known?.field.width === field.width && known.field.height === field.height;
    if (isSameSize && known.look === look && known.isTurned === isTurned) return known;

    this.#dropSurface();
    const { width, height } = this.#box;
    // An ancestor's transform or zoom may show the canvas larger than its layout size.
    const magnified = Math.max(1, canvas.getBoundingClientRect().width / width);
    const wanted = windowOf(canvas).devicePixelRatio * magnified;
    const density = Math.min(wanted, Math.sqrt(MAX_PIXELS / (width * height)));
    canvas.width = Math.max(1, Math.round(width * density));
    canvas.height = Math.max(1, Math.round(height * density));
    return (this.#surface = new Surface(canvas, field, look, density, isTurned));
  }

  protected watch(page: PageWindow, signal: AbortSignal): void {
    const resizes = new page.ResizeObserver((entries) => {
      this.#box = entries.at(-1)!.contentRect;
      this.#changed();
    });
    until(signal, resizes).observe(this.canvas);

    const near = until(signal, this.#distanceObserver(page));
    let wasInView = false;
    const onIntersect = (entries: IntersectionObserverEntry[]): void => {
      const { isIntersecting, intersectionRatio } = entries.at(-1)!;
      const isInView = intersectionRatio >= IN_VIEW;
      const hasLeft = (wasInView && !isInView) || (this.#isOnScreen && !isIntersecting);
      wasInView = isInView;
      if (hasLeft) this.listener.scrolledAway();
      this.#isOnScreen = isIntersecting;
      // An observer has a cost in every frame.
      if (isIntersecting) near.disconnect();
      else near.observe(this.canvas);
      this.listener.boxChanged();
    };
    const intersections = new page.IntersectionObserver(onIntersect, { threshold: [0, IN_VIEW] });
    until(signal, intersections).observe(this.canvas);

    page.document.addEventListener('visibilitychange', () => this.#changed(), { signal });
    this.#watchDensity(page, signal);
    this.#watchPrinting(page, signal);
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    this.#isOnScreen = false;
    queueMicrotask(() => {
      if (!this.host.isConnected) this.#release();
    });
  }

  #watchDensity(page: PageWindow, signal: AbortSignal): void {
    const onChange = (): void => {
      this.#changed();
      this.#watchDensity(page, signal);
    };
    page
      .matchMedia(`(resolution: ${page.devicePixelRatio}dppx)`)
      .addEventListener('change', onChange, { signal, once: true });
  }

  #distanceObserver(page: PageWindow): IntersectionObserver {
    const onIntersect = (entries: IntersectionObserverEntry[]): void => {
      if (!entries.at(-1)!.isIntersecting && !this.#isPrinting) this.#release();
    };
    return new page.IntersectionObserver(onIntersect, { rootMargin: NEAR });
  }

  /** Paper shows every game, however far down the page. */
  #watchPrinting(page: PageWindow, signal: AbortSignal): void {
    const setPrinting = (isPrinting: boolean): void => {
      this.#isPrinting = isPrinting;
      if (!this.isVisible) this.#release();
      this.listener.boxChanged();
    };
    const medium = page.matchMedia('print');
    medium.addEventListener('change', ({ matches }) => setPrinting(matches), { signal });
    page.addEventListener('beforeprint', () => setPrinting(true), { signal });
    page.addEventListener('afterprint', () => setPrinting(false), { signal });
  }

  #changed(): void {
    this.#dropSurface();
    this.listener.boxChanged();
  }

  #dropSurface(): void {
    this.#surface?.release();
    this.#surface = undefined;
  }

  #release(): void {
    this.#dropSurface();
    this.canvas.width = this.canvas.height = 0;
    this.listener.released();
  }
}
