// The owner's token. Only its hash is kept. One made here is too random to need a slow hash.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { hashOf } from './hash.js';
import type { Database } from './store/schema.js';
import { findSecret, keepFirst, setSecret } from './store/secrets.js';

const NAME = 'admin-token';
const FRESH_MS = 1000;

/** Gives nothing while there is no token. */
export type TokenHash = () => Promise<string | undefined>;

const newToken = (): string => randomBytes(24).toString('hex');

export function matches(token: string, hash: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(token)), Buffer.from(hash));
}

/** Returns a token for the one start that makes it. */
export async function makeFirstToken(db: Database): Promise<string | undefined> {
  const token = newToken();
  return matches(token, await keepFirst(db, NAME, hashOf(token))) ? token : undefined;
}

/** Follows the stored hash, so that a new token needs no restart. Guesses cost one read a second. */
export function storedHash(db: Database): TokenHash {
  let latest: { hash: Promise<string | undefined>; readAt: number } | undefined;
  return () => {
    if (!latest || performance.now() - latest.readAt > FRESH_MS)
      latest = { hash: findSecret(db, NAME), readAt: performance.now() };
    return latest.hash;
  };
}

export async function replaceToken(db: Database): Promise<string> {
  const token = newToken();
  await setSecret(db, NAME, hashOf(token));
  return token;
}
