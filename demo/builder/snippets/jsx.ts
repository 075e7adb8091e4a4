import { camelCase } from '../../../src/settings/text.js';
import { scriptTags, writeTag } from './html.js';
import type { Placement } from './placement.js';
import { fallbackStyle } from './space.js';

/** React runs a script that it renders only if the script is `async`. */
export function jsxSnippet(placement: Placement): string {
  const style = Object.entries(fallbackStyle(placement)).map(
    ([name, value]) => `${camelCase(name)}: ${JSON.stringify(value)}`,
  );
  const tag = writeTag(placement, `style={{ ${style.join(', ')} }}`);
  return ['<>', ...[...scriptTags(placement, 'async'), tag].map((line) => `  ${line}`), '</>'].join(
    '\n',
  );
}
