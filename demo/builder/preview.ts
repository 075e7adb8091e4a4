import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { eventTypes } from '../../src/embed/event-types.js';
import type { ArcadeElement } from '../../src/shell/element.js';
import { radioChips, titleOf } from '../widgets.js';
import { entryOf, type Draft } from './draft.js';
import { ownFiles } from './host.js';
import { LightElement } from './light-element.js';
import { languageOf } from './reading.js';

const SCREENS = { phone: { width: 360, height: 640 }, desktop: { width: 900, height: 680 } };
const MAX_EVENTS = 100;

/** A stand-in for the author's page. In a frame of its own, it has a real screen size. */
const PAGE = `<!doctype html><html lang="en"><title>Preview</title><style>
  html { background: #fff; color: #222; scrollbar-width: thin }
  html.dark { background: #16161d; color: #eee; color-scheme: dark }
  body { display: grid; grid-template-columns: minmax(0, 720px); place-content: center; min-height: 100vh; margin: 0 16px }
</style>`;

const screens = Object.keys(SCREENS).map((value) => ({ value, label: titleOf(value) }));

/** The game as a visitor would meet it, with its warnings and events. */
export class Preview extends LightElement {
  static override properties = {
    draft: { attribute: false },
    screen: { state: true },
    isDark: { state: true },
    room: { state: true },
    warnings: { state: true },
    events: { state: true },
  };

  declare draft: Draft;
  declare private screen: keyof typeof SCREENS;
  declare private isDark: boolean;
  declare private room?: DOMRectReadOnly;
  declare private warnings: string[];
  declare private events: { type: string; detail: string }[];
  #page?: Document;
  #game?: ArcadeElement;
  readonly #languages = new Set<string>();

  constructor() {
    super();
    this.screen = matchMedia('(width < 700px)').matches ? 'phone' : 'desktop';
    this.isDark = matchMedia('(prefers-color-scheme: dark)').matches;
    this.warnings = [];
    this.events = [];
  }

  protected override render(): TemplateResult {
    const { width, height } = SCREENS[this.screen];
    const scale = this.room ? Math.min(1, this.room.width / width, this.room.height / height) : 1;
    const setScreen = (screen: string): unknown => (this.screen = screen as keyof typeof SCREENS);
    return html`<div class="toolbar">
        ${radioChips('Screen', screens, this.screen, setScreen)}
        <button
          class="chip"
          aria-pressed=${this.isDark}
          @click=${() => (this.isDark = !this.isDark)}
        >
          Dark page
        </button>
      </div>
      <div class="stage ${this.screen}">
        <iframe
          title="Preview"
          width=${width}
          height=${height}
          style=${styleMap({ scale })}
          .srcdoc=${PAGE}
          @load=${this.#onLoad}
        ></iframe>
      </div>
      <div id="warnings" aria-live="polite">
        ${this.warnings.map((text) => html`<p class="warning">${text}</p>`)}
      </div>
      <section class="events" aria-label="Events" tabindex="0">
        ${this.events.length ? nothing : html`<p>Play, and the game’s events appear here.</p>`}
        ${this.events.map(({ type, detail }) => html`<p><b>${type}</b> ${detail}</p>`)}
      </section>`;
  }

  protected override firstUpdated(): void {
    const observer = new ResizeObserver(([entry]) => (this.room = entry!.contentRect));
    observer.observe(this.querySelector('.stage')!);
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('draft') || changed.has('isDark')) this.#showGame();
  }

  readonly #onLoad = ({ target }: Event): void => {
    this.#page = (target as HTMLIFrameElement).contentDocument!;
    this.#game = undefined;
    this.#showGame();
  };

  #showGame(): void {
    if (!this.#page) return;
    const { tag, values } = this.draft;
    this.#page.documentElement.classList.toggle('dark', this.isDark);
    this.#loadLanguage();
    // Without storage, the author's own remembered choices stay out of the picture.
    const wanted: Draft['values'] = { ...values, storage: 'off' };
    const game = this.#canKeepGame(wanted) ? this.#game! : this.#createGame(tag);
    for (const name of game.getAttributeNames()) if (!wanted[name]) game.removeAttribute(name);
    for (const [name, value] of Object.entries(wanted)) {
      if (game.getAttribute(name) !== value) game.setAttribute(name, value);
    }
    if (!game.isConnected) this.#page.body.replaceChildren(game);
  }

  /** A game in progress would put off a change of rules, and the author wants to see it now. */
  #canKeepGame(wanted: Draft['values']): boolean {
    const game = this.#game;
    if (game?.localName !== this.draft.tag) return false;
    const rules = entryOf(game.localName).settings.filter(({ cosmetic }) => !cosmetic);
    const names = [...rules.map(({ attribute }) => attribute), 'colors', 'pieces'];
    const isSame = (name: string): boolean => game.getAttribute(name) === (wanted[name] ?? null);
    return game.status === 'ready' || names.every(isSame);
  }

  #createGame(tag: string): ArcadeElement {
    const game = document.createElement(tag) as ArcadeElement;
    // Some warnings come late, such as that of an image which fails to load.
    game.addController({
      hostUpdated: () => {
        const warnings = game.warnings.map((text) => text.replace(`<${tag}> `, ''));
        if (game === this.#game && warnings.join() !== this.warnings.join())
          this.warnings = warnings;
      },
    });
    for (const type of eventTypes) {
      game.addEventListener(type, (event) => {
        if (game !== this.#game) return;
        const entry = { type, detail: JSON.stringify({ ...event.detail, game: undefined }) };
        this.events = [entry, ...this.events].slice(0, MAX_EVENTS);
      });
    }
    this.events = [];
    return (this.#game = game);
  }

  #loadLanguage(): void {
    const language = languageOf(this.draft);
    if (!language || this.#languages.has(language)) return;
    this.#languages.add(language);
    const src = `${ownFiles()}locales/${language}.js`;
    document.head.append(Object.assign(document.createElement('script'), { src }));
  }
}

customElements.define('builder-preview', Preview);
