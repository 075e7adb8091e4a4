import { escapeAddress, escapeText, escapeValue, writeAttributes } from './escape.js';
import { linkSnippet } from './link.js';
import { fallbackText, scriptPaths, type Placement } from './placement.js';
import { fallbackStyle, writeStyle } from './space.js';

/** The tag on one line, as Markdown needs it. `style` is the fallback's attribute, written out. */
export function writeTag(
  placement: Placement,
  style = `style="${escapeValue(writeStyle(fallbackStyle(placement)))}"`,
): string {
  const { tag, attributes, host, title } = placement;
  const link = `href="${escapeAddress(linkSnippet(placement))}"`;
  const fallback = host
    ? `<a slot="fallback" ${link} ${style}>${escapeText(fallbackText(placement))}</a>`
    : `<span slot="fallback" ${style}>${escapeText(title)}</span>`;
  return `<${tag}${writeAttributes(attributes)}>${fallback}</${tag}>`;
}

export function scriptTags(placement: Placement, timing: 'defer' | 'async'): string[] {
  return scriptPaths(placement).map(
    (path) => `<script ${timing} src="${escapeAddress(placement.host + path)}"></script>`,
  );
}

export function htmlSnippet(placement: Placement): string {
  return [...scriptTags(placement, 'defer'), writeTag(placement)].join('\n');
}
