import type { ReactiveElement } from 'lit';
import type { Rgb } from '../../paint/color.js';
import { createLook, type Look, type LookChoices } from '../../paint/look.js';
import type { CommonConfig } from '../../settings/common.js';
import { warning } from '../../settings/read.js';
import { isOnDark, resolveColor } from './colors.js';
import { PageController, parentOf, until, windowOf, type PageWindow } from './controller.js';
import { PieceImages } from './piece-images.js';

const FONT = 'ui-rounded, "SF Pro Rounded", system-ui, sans-serif';
const CALM = '(prefers-reduced-motion: reduce)';
const FORCED = '(forced-colors: active)';

/** Works out the look from the settings and the page around the game, and keeps it current. */
export class Appearance extends PageController {
  /** Must be rendered where it inherits from the page. */
  readonly probe = document.createElement('i');
  readonly #images = new PieceImages(() => this.invalidate());
  #colorWarnings: string[] = [];
  #look?: Look;
  #fingerprint = '';
  #isStale = true;
  #config?: CommonConfig;

  constructor(
    host: ReactiveElement,
    private readonly config: () => CommonConfig,
  ) {
    super(host);
    this.probe.className = 'probe';
  }

  /** About colours that come to nothing on this page, and images that did not load. */
  get warnings(): string[] {
    this.#refresh();
    return [...this.#colorWarnings, ...this.#images.warnings];
  }

  /** The same object for as long as nothing about it changes. */
  get look(): Look {
    this.#refresh();
    return this.#look!;
  }

  /** The page may have changed its colours. */
  readonly invalidate = (): void => {
    this.#isStale = true;
    this.host.requestUpdate();
  };

  protected watch(page: PageWindow, signal: AbortSignal): void {
    this.invalidate();
    for (const query of [CALM, FORCED, '(prefers-color-scheme: dark)']) {
      page.matchMedia(query).addEventListener('change', this.invalidate, { signal });
    }
    // Sites switch to dark mode by an attribute on some ancestor, often with a transition.
    const observer = until(signal, new page.MutationObserver(this.invalidate));
    for (let node: Element | undefined = this.host; node; node = parentOf(node)) {
      observer.observe(node, { attributes: true });
    }
    const onTransitionEnd = ({ target, propertyName }: TransitionEvent): void => {
      if (propertyName.endsWith('color') && (target as Node).contains(this.host)) this.invalidate();
    };
    page.addEventListener('transitionend', onTransitionEnd, { signal });
  }

  #refresh(): void {
    const config = this.config();
    if (!this.#isStale && config === this.#config) return;
    const choices = this.#readChoices(config);
    const fingerprint = JSON.stringify([choices, config.pieces]);
    if (fingerprint !== this.#fingerprint) this.#look = createLook(choices);
    this.#fingerprint = fingerprint;
    this.#config = config;
    this.#isStale = !this.probe.isConnected;
  }

  #readChoices(config: CommonConfig): LookChoices {
    const { probe } = this;
    const page = windowOf(probe);
    const listed = Array.isArray(config.colors) ? config.colors : [];
    const colors = listed.map((color) => resolveColor(probe, color));
    const missing = probe.isConnected ? listed.filter((_, index) => !colors[index]) : [];
    this.#colorWarnings = missing.map((color) =>
      warning('colors', color, 'comes to no colour on this page', 'CSS colours that can be seen'),
    );
    const property = (name: string): string =>
      page.getComputedStyle(probe).getPropertyValue(`--arcade-${name}`).trim();
    const colorIn = (name: string): Rgb | undefined =>
      property(name) ? resolveColor(probe, property(name)) : undefined;
    const auto = (): Look['theme'] => {
      if (page.matchMedia(FORCED).matches) return 'contrast';
      return isOnDark(this.host, probe) ? 'dark' : 'light';
    };
    return {
      theme: config.theme === 'auto' ? auto() : config.theme,
      colors,
      pieces: this.#images.resolve(config.pieces ?? [], this.host.ownerDocument),
      symbols: config.symbols,
      background: colorIn('background'),
      text: colorIn('text'),
      accent: colorIn('accent'),
      font: property('font') || FONT,
      calm: page.matchMedia(CALM).matches,
    };
  }
}
