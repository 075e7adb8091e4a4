import type { Command } from '../../core/commands.js';
import type { GameState } from '../../core/state.js';
import type { CommonSettings } from '../../settings/common.js';
import { spellingsOf } from '../../settings/names.js';
import type { Config, Declarations } from '../../settings/setting.js';
import type { Feature } from '../feature.js';
import type { Game } from '../game.js';
import { ArcadeElement, attributesOf } from './element.js';

type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<CamelCase<Tail>>}`
  : Name;

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : Name;

type AliasOf<Setting> = Setting extends { aliases: readonly (infer Alias extends string)[] }
  ? Alias | CamelCase<Alias>
  : never;

/** Text, as the attribute would take it, or the natural typed value. */
type Input<Value> =
  | (Value extends string[] ? readonly string[] : Value)
  | (Value extends { columns: number } ? readonly [number, number] : never)
  | (string extends Value ? number | readonly (string | number | readonly number[])[] : never)
  | (Value extends { columns: number } ? number : never)
  | ('on' extends Value ? boolean : never)
  // Any text, without losing the editor's suggestions for a choice.
  | (string & {})
  | null
  | undefined;

/** A property for each setting, under each of its names. */
export type SettingProperties<Declared extends Declarations> = {
  -readonly [Name in keyof Declared as Name | Hyphenated<Name> | AliasOf<Declared[Name]>]: Input<
    Declared[Name]['fallback']
  >;
};

export type GameElementClass<
  Declared extends Declarations,
  Snapshot extends object,
> = new () => ArcadeElement<Config<Declared>, Snapshot> & SettingProperties<Declared>;

const READ_ONLY = [
  'status',
  'score',
  'level',
  'best',
  'expanded',
  'config',
  'warnings',
  'snapshot',
];

/** A getter alone would throw on assignment, and React 19 would then blank the whole page. */
function guardReadOnly(prototype: object, name: string, advice: string): void {
  Object.defineProperty(prototype, name, {
    get(this: Element): unknown {
      return Reflect.get(ArcadeElement.prototype, name, this);
    },
    set(this: Element) {
      console.warn(`<${this.localName}> ${name} is read-only.${advice}`);
    },
  });
}

function defineSetting(prototype: object, spelling: string): void {
  Object.defineProperty(prototype, spelling, {
    configurable: true,
    get(this: object): unknown {
      return attributesOf.get(this)?.get(spelling);
    },
    set(this: object, value: unknown) {
      attributesOf.get(this)!.set(spelling, value);
    },
  });
}

/** Makes the element class of a game, with an attribute and a property for each setting. */
export function gameElement<
  Declared extends CommonSettings,
  State extends GameState,
  Own extends Command,
  Snapshot extends object,
  Key extends string,
>(
  game: Game<Declared, State, Own, Snapshot, Key>,
  features: readonly Feature[],
): GameElementClass<Declared, Snapshot> {
  const spellings = [...spellingsOf(game.settings.declared).keys()];

  class GameElement extends ArcadeElement {
    static override styles = [
      ...ArcadeElement.styles,
      ...features.flatMap(({ styles }) => styles ?? []),
    ];

    static override get observedAttributes(): string[] {
      return [...super.observedAttributes, ...spellings];
    }

    constructor() {
      super(game, features);
    }

    override connectedCallback(): void {
      // A property set before the script arrived hides the accessor of the same name.
      const own = this as unknown as Record<string, unknown>;
      for (const name of [...spellings, ...READ_ONLY].filter((key) => Object.hasOwn(this, key))) {
        const value = own[name];
        delete own[name];
        own[name] = value;
      }
      super.connectedCallback();
    }
  }

  // The first render measures the frame, and so has to be followed by another.
  GameElement.disableWarning?.('change-in-update');
  for (const spelling of spellings) defineSetting(GameElement.prototype, spelling);
  for (const name of READ_ONLY) {
    const hasStartLevel = name === 'level' && spellings.includes('start-level');
    guardReadOnly(GameElement.prototype, name, hasStartLevel ? ' Set start-level instead.' : '');
  }
  return GameElement as unknown as GameElementClass<Declared, Snapshot>;
}

/** Registers a tag, unless another copy of the script has. */
export function register(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
