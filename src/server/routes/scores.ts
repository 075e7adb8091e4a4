// The public table. It is the busiest route, so its answers are kept for a moment.
import type { Context } from 'hono';
import { LRUCache } from 'lru-cache';
import { requireBoard } from '../boards/boards.js';
import { shownTable } from '../boards/calendar.js';
import { pageOf, TOP } from '../boards/standings.js';
import { boardIdOf, read } from './input.js';
import type { Needs } from './needs.js';
import { checkOrigin, READABLE } from './origins.js';
import { scoresQuery } from './schemas.js';

/** How far behind another instance's write an answer may be. This one's own show at once. */
const KEPT_MS = 100;
const HEADERS = { ...READABLE, 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };

interface Answer {
  json: string;
  origins: string[];
}

function respond(c: Context, { json, origins }: Answer): Response {
  checkOrigin(c, origins);
  return new Response(json, { headers: { ...HEADERS } });
}

export class PublicScores {
  /** By address. A promise stands for one that is being read, so that a crowd asks only once. */
  readonly #answers = new LRUCache<string, Answer | Promise<Answer>>({ max: 500, ttl: KEPT_MS });

  constructor(private readonly needs: Pick<Needs, 'db' | 'rates' | 'now'>) {}

  answer(c: Context): Response | Promise<Response> {
    const known = this.#answers.get(c.req.url) ?? this.#fetch(c);
    return known instanceof Promise
      ? known.then((answer) => respond(c, answer))
      : respond(c, known);
  }

  forget(): void {
    this.#answers.clear();
  }

  async #fetch(c: Context): Promise<Answer> {
    const { rates } = this.needs;
    const { url } = c.req;
    await rates.spend('reads', rates.addressOf(c));
    const reading = this.#read(c);
    this.#answers.set(url, reading);
    const answer = await reading;
    // Not if something was written meanwhile.
    if (this.#answers.peek(url) === reading) this.#answers.set(url, answer, { noUpdateTTL: true });
    return answer;
  }

  async #read(c: Context): Promise<Answer> {
    const { db, now } = this.needs;
    const { limit = TOP, cursor, ...query } = read(scoresQuery, c.req.query());
    const board = await requireBoard(db, boardIdOf(c));
    const period = cursor?.[0] ?? query.period ?? shownTable(board, now()).period;
    const { scores, last } = await pageOf(
      db,
      { board: board.id, period },
      limit,
      cursor && Number(cursor[1]),
    );
    const next = last === undefined ? null : `${period}_${last}`;
    return { json: JSON.stringify({ scores, next }), origins: board.origins };
  }
}
