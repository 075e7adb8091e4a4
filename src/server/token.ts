// The owner's token. Only its hash is kept. One made here is too random to need a slow hash.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { hashOf } from './hash.js';
import type { Database } from './store/schema.js';
import { forget, keepFirst } from './store/secrets.js';

const NAME = 'admin-token';

export function matches(token: string, hash: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(token)), Buffer.from(hash));
}

/** The stored hash, and the token too for the one start that made it. */
export async function ensureToken(db: Database): Promise<{ hash: string; token?: string }> {
  const token = randomBytes(24).toString('hex');
  const hash = await keepFirst(db, NAME, hashOf(token));
  return matches(token, hash) ? { hash, token } : { hash };
}

export async function replaceToken(db: Database): Promise<string | undefined> {
  await forget(db, NAME);
  return (await ensureToken(db)).token;
}
