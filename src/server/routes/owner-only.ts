import type { MiddlewareHandler } from 'hono';
import { Refusal } from '../refusal.js';
import { matches } from '../token.js';
import { bearerOf } from './input.js';
import type { Env, Needs } from './needs.js';

export type OwnerNeeds = Pick<Needs, 'db' | 'addresses' | 'rates' | 'tokenHash' | 'now'>;

/** The right token always passes, so that nobody who shares the owner's address can lock them out. */
export function ownerOnly({ addresses, rates, tokenHash }: OwnerNeeds): MiddlewareHandler<Env> {
  return async (c, next) => {
    const token = bearerOf(c);
    if (!token)
      throw new Refusal('unsigned', 'This needs the owner’s token, as Authorization: Bearer.');
    const hash = await tokenHash();
    if (hash && matches(token, hash)) return next();
    await rates.spend('wrongTokens', addresses.of(c.env.incoming));
    throw new Refusal('unsigned', 'That is not the owner’s token.');
  };
}
