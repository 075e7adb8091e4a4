import { hashOf } from '../core/random.js';
import { fixedColorCount } from './colors.js';
import type { CommonConfig } from './common.js';
import type { Declarations } from './setting.js';
import { isAutoSize } from './size.js';

/**
 * The same text for any two configs that play by the same rules. It leaves out defaults, so a
 * setting added in a later release does not change the key of an existing page.
 */
export function rulesKey(declared: Declarations, config: CommonConfig): string {
  // One table holds however the window, and so the board, is shaped.
  const shaped = isAutoSize(config) ? ['columns', 'rows'] : [];
  const rules = Object.entries<unknown>(config)
    .filter(([name]) => !shaped.includes(name))
    .filter(([name, value]) => !declared[name]!.cosmetic && value !== declared[name]!.fallback)
    .map(([name, value]) => {
      // What is not recorded may hold images, and be far too long for a key.
      const text = String(value);
      const short = declared[name]!.isUnrecorded ? `${hashOf(text)}` : text;
      return `${name}=${encodeURIComponent(JSON.stringify(short))}`;
    });
  const count = fixedColorCount(config);
  if (count) rules.push(`colors=${count}`);
  return rules.sort().join('&');
}
