import { escapeAddress, escapeText, writeAttributes } from './escape.js';
import { fallbackAddress } from './link.js';
import { fallbackText, scriptPaths, type Placement } from './placement.js';
import { fallbackStyle, writeStyle } from './space.js';

/** The tag on one line, as Markdown needs it. JSX has its own way to `write` what is not a setting. */
export function writeTag(placement: Placement, write = writeAttributes): string {
  const { tag, attributes, outer, caption, host, title } = placement;
  const style = write([['style', writeStyle(fallbackStyle(placement))]]);
  const link = `href="${escapeAddress(fallbackAddress(placement))}"`;
  const fallback = host
    ? `<a slot="fallback" ${link}${style}>${escapeText(fallbackText(placement))}</a>`
    : `<span slot="fallback"${style}>${escapeText(title)}</span>`;
  return `<${tag}${writeAttributes(attributes)}${write(outer)}>${fallback}${caption}</${tag}>`;
}

export function scriptTags(placement: Placement, timing: 'defer' | 'async'): string[] {
  return scriptPaths(placement).map(
    (path) => `<script ${timing} src="${escapeAddress(placement.host + path)}"></script>`,
  );
}

export function htmlSnippet(placement: Placement): string {
  return [...scriptTags(placement, 'defer'), writeTag(placement)].join('\n');
}
