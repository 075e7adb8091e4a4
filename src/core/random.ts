/** A seeded generator as plain data, so that it can live inside a game's state. */
export interface Random {
  value: number;
}

/** 32-bit FNV-1a over UTF-16 code units. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

export function createRandom(seed: string): Random {
  return { value: hashOf(seed) };
}

/** A number from 0 up to, but not including, 1 (mulberry32: integer steps, alike in every engine). */
export function fraction(random: Random): number {
  random.value = (random.value + 0x6d2b79f5) | 0;
  let mixed = Math.imul(random.value ^ (random.value >>> 15), random.value | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 0x100000000;
}

/** A whole number from `min` to `max`, both included. */
export function between(random: Random, min: number, max: number): number {
  return min + Math.floor(fraction(random) * (max - min + 1));
}

export function chance(random: Random, probability: number): boolean {
  return fraction(random) < probability;
}

/** One of `items`, which must not be empty. */
export function pick<T>(random: Random, items: readonly T[]): T {
  return items[between(random, 0, items.length - 1)]!;
}
