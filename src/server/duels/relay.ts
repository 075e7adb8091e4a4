import { randomUUID } from 'node:crypto';
import { turnAway, type Line } from '../../duel/line.js';
import type { Heard, Said } from '../../protocol/duel.js';
import type { Listener } from '../store/notifications.js';
import type { Whereabouts } from '../store/rooms.js';
import type { Guest, Rooms, Visit } from './rooms.js';

/** An instance that has not answered by then has gone. */
const PATIENCE_MS = 3000;

/** Each is about one connection. The first three go to a room's instance, and the others come back. */
export type Letter = { id: string } & (
  | { type: 'enter'; from: string; code: string; guest: Guest }
  | { type: 'say'; from: string; message: Said }
  | { type: 'end' }
  | { type: 'hear'; message: Heard }
  | { type: 'close' }
);

/** Joins a connection on one instance to a room on another. */
export class Relay implements Listener<Letter> {
  /** Connections here, to rooms elsewhere. */
  readonly #lines = new Map<string, { line: Line; timer?: NodeJS.Timeout }>();
  /** Connections elsewhere, to rooms here. */
  readonly #visits = new Map<string, Visit>();

  constructor(
    private readonly instance: string,
    private readonly rooms: Pick<Rooms, 'enter'>,
    private readonly send: (instance: string, letter: Letter) => void,
  ) {}

  enter({ instance, code }: Whereabouts, guest: Guest, line: Line): Visit {
    const id = randomUUID();
    const from = this.instance;
    const timer = setTimeout(() => turnAway(line, 'lost'), PATIENCE_MS);
    this.#lines.set(id, { line, timer });
    this.send(instance, { id, type: 'enter', from, code, guest });
    return {
      say: (message) => this.send(instance, { id, type: 'say', from, message }),
      end: () => {
        clearTimeout(timer);
        this.#lines.delete(id);
        this.send(instance, { id, type: 'end' });
      },
    };
  }

  received(letter: Letter): void {
    const { id } = letter;
    const visit = this.#visits.get(id);
    const { line, timer } = this.#lines.get(id) ?? {};
    clearTimeout(timer);
    switch (letter.type) {
      case 'enter':
        return this.#admit(letter);
      case 'say':
        return visit ? visit.say(letter.message) : this.send(letter.from, { id, type: 'close' });
      case 'end':
        this.#visits.delete(id);
        return visit?.end();
      case 'hear':
        return line?.send(letter.message);
      case 'close':
        return line?.close();
    }
  }

  /** With letters missing, nobody can go on. Each page connects again, and is told the whole round. */
  interrupted(): void {
    for (const { line } of this.#lines.values()) line.close();
    for (const visit of this.#visits.values()) visit.end();
    this.#visits.clear();
  }

  #admit({ id, from, code, guest }: Letter & { type: 'enter' }): void {
    let isOpen = true;
    const visit = this.rooms.enter(code, guest, {
      send: (message) => this.send(from, { id, type: 'hear', message }),
      close: () => {
        isOpen = false;
        this.#visits.delete(id);
        this.send(from, { id, type: 'close' });
      },
    });
    if (visit && isOpen) this.#visits.set(id, visit);
  }
}
