import type { ReactiveElement } from 'lit';
import type { CommonConfig, CommonSettings } from '../../settings/common.js';
import { checkAttribute, spellingsOf } from '../../settings/names.js';
import { readSettings, type Given, type Reading } from '../../settings/read.js';
import { isAutoSize } from '../../settings/size.js';
import { hyphenate } from '../../settings/text.js';
import type { Scene } from '../game.js';
import { PageController, until, type PageWindow } from '../page/controller.js';

const withParts = (name: string): string[] =>
  name === 'size' ? ['size', 'columns', 'rows'] : [name];

/** Holds what the author gave, by attribute or property, and what it was read as. */
export class Attributes extends PageController {
  readonly spellings: ReadonlyMap<string, string>;
  readonly #given = new Map<string, Given>();
  readonly #heldBack = new Set<string>();
  #reading?: Reading<CommonSettings>;

  constructor(
    host: ReactiveElement,
    private readonly game: Scene,
    private readonly onChange: (name: string) => void,
  ) {
    super(host);
    this.spellings = spellingsOf(game.settings.declared);
  }

  get config(): CommonConfig {
    return this.#read().config;
  }

  get warnings(): string[] {
    const misspelt = [...this.host.attributes].flatMap(({ name, value }) =>
      // Global attributes, such as `role`, are never a slip for `rows`.
      name in HTMLElement.prototype ? [] : (checkAttribute(name, value, this.spellings) ?? []),
    );
    return [...this.#read().warnings, ...misspelt];
  }

  /** Whether the author gave a setting a usable value. */
  isSet(name: string): boolean {
    return withParts(name).some((part) => part in this.#read().explicit);
  }

  /** The config with some settings replaced. An empty value brings back the default. */
  configWith(chosen: ReadonlyMap<string, string>): CommonConfig {
    const given = this.#readable();
    for (const [name, value] of chosen) {
      for (const part of withParts(name)) given.delete(part);
      if (value) given.set(name, { attribute: name, value });
    }
    return readSettings(this.game.settings, given, isAutoSize(this.config)).config;
  }

  get(spelling: string): unknown {
    return this.#given.get(this.spellings.get(spelling)!)?.value;
  }

  set(spelling: string, value: unknown): void {
    const name = this.spellings.get(spelling)!;
    // Frameworks set the same value again, which must not undo the player's choice.
    const isChange = value !== this.get(spelling);
    this.#given.set(name, { attribute: hyphenate(spelling), value });
    this.#reading = undefined;
    if (isChange) this.onChange(withParts('size').includes(name) ? 'size' : name);
    this.host.requestUpdate();
  }

  /** Leaves a setting unread while the code that reads it is not there. Returns a way to end that. */
  holdBack(name: string): () => void {
    this.#heldBack.add(name);
    return () => {
      this.#heldBack.delete(name);
      this.#reading = undefined;
    };
  }

  attributeChanged(attribute: string, value: string | null): void {
    const name = this.spellings.get(attribute);
    if (!name) return;
    if (value !== null) return this.set(attribute, value);
    const twin = [...this.host.attributes].find((other) => this.spellings.get(other.name) === name);
    this.set(twin?.name ?? attribute, twin?.value);
  }

  protected watch(page: PageWindow, signal: AbortSignal): void {
    // A misspelt attribute is not an observed one.
    const observer = new page.MutationObserver(() => this.host.requestUpdate());
    until(signal, observer).observe(this.host, { attributes: true });
  }

  #read(): Reading<CommonSettings> {
    return (this.#reading ??= readSettings(this.game.settings, this.#readable()));
  }

  #readable(): Map<string, Given> {
    return new Map([...this.#given].filter(([name]) => !this.#heldBack.has(name)));
  }
}
