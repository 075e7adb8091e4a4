import type { Placement } from './placement.js';

/** Also encodes what ends a link in Markdown or a chat, such as a bracket or a last full stop. */
function encode(value: string): string {
  return new URLSearchParams({ value })
    .toString()
    .slice('value='.length)
    .replace(/%2C(?!$)/g, ',')
    .replace(/\*|[._]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** The game on a page of its own. Its caps are left out, since it fills the window or frame. */
export function linkSnippet({ host, tag, attributes }: Placement): string {
  const settings = attributes
    .filter(([name]) => name !== 'width' && name !== 'height')
    .map(([name, value]) => `&${name}=${encode(value)}`);
  return `${host}embed.html?game=${tag}${settings.join('')}`;
}
