import type { Game } from './game.js';
import { messages, type Message, type Values } from './messages.js';

/** Turns message keys into text. */
export class Language {
  readonly code = 'en';

  constructor(private readonly game: Game) {}

  has(key: string): boolean {
    return this.#find(key) !== undefined;
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return value.toLocaleString(this.code, options);
  }

  text(key: string, values: Values = {}): string {
    const message = this.#find(key) ?? key;
    const form =
      typeof message === 'string'
        ? message
        : (message[new Intl.PluralRules(this.code).select(Number(values.count))] ?? message.other);
    return form.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  #find(key: string): Message | undefined {
    return this.game.messages[key] ?? (messages as Record<string, Message>)[key];
  }
}
