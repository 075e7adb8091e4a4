import type { CommonConfig } from '../../settings/common.js';

/** The seed that everyone is dealt just now, or `null` where each game has its own. */
export function fixedSeed({ seed }: CommonConfig): string | null {
  return seed?.toLowerCase() === 'daily' ? new Date().toISOString().slice(0, 10) : seed;
}

export function randomId(): string {
  return Math.random().toString(36).slice(2, 12);
}
