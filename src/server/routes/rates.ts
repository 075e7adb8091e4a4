// How often a request may come. Counts are kept in this instance's memory, for a minute.
import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../refusal.js';

/** Those of an address leave room for a hundred players who each finish a game every ten seconds. */
const A_MINUTE = {
  reads: 3000,
  writes: 1500,
  player: 60,
  wrongTokens: 20,
  sockets: 300,
  rooms: 60,
};

type Kind = keyof typeof A_MINUTE;

function tooMany({ msBeforeNext }: RateLimiterRes): never {
  const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
  throw new Refusal('rate', `Too many requests. Try again in ${seconds} seconds.`, seconds);
}

export class Rates {
  readonly #limiters: Map<string, RateLimiterMemory>;

  constructor(
    factor: number,
    /** How many proxies in front of the server each add to `X-Forwarded-For`. */
    private readonly proxies: number,
  ) {
    const limiter = (usual: number): RateLimiterMemory =>
      new RateLimiterMemory({ points: Math.ceil(usual * factor), duration: 60 });
    this.#limiters = new Map(
      Object.entries(A_MINUTE).map(([kind, usual]) => [kind, limiter(usual)]),
    );
  }

  addressOf(c: Context): string {
    return this.addressBehind((c.env as HttpBindings).incoming);
  }

  /** Anyone can write the start of the header, so it is read from its end. */
  addressBehind({ headers, socket }: IncomingMessage): string {
    const hops = this.proxies
      ? (headers['x-forwarded-for'] as string | undefined)?.split(',')
      : undefined;
    return hops?.at(-this.proxies)?.trim() ?? socket.remoteAddress ?? '';
  }

  /** Counts one, and refuses it if that is too many. */
  async spend(kind: Kind, key: string): Promise<void> {
    await this.#limiters.get(kind)!.consume(key).catch(tooMany);
  }

  /** Refuses if there is none left, without counting. */
  async check(kind: Kind, key: string): Promise<void> {
    const used = await this.#limiters.get(kind)!.get(key);
    if (used?.remainingPoints === 0) tooMany(used);
  }
}
