import type { CommonConfig } from '../../settings/common.js';
import { dayIn, isDaily } from '../../settings/days.js';

/** The seed that everyone is dealt just now, or `null` where each game has its own. */
export function fixedSeed(config: CommonConfig): string | null {
  return isDaily(config) ? dayIn(config.timeZone) : config.seed;
}

export function randomId(): string {
  return Math.random().toString(36).slice(2, 12);
}
