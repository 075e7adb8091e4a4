import { escapeAddress, escapeText, writeAttributes } from './escape.js';
import { linkSnippet } from './link.js';
import { fallbackText, type Placement } from './placement.js';
import { iframeSize, writeStyle } from './space.js';

export function iframeSnippet(placement: Placement): string {
  const { width, height, style } = iframeSize(placement);
  const address = escapeAddress(linkSnippet(placement));
  const attributes = writeAttributes([
    ['title', placement.title],
    ['width', String(width)],
    ['height', String(height)],
    ['loading', 'lazy'],
    ['allow', 'fullscreen; clipboard-write'],
    ['style', writeStyle(style)],
  ]);
  // The link is for filters that drop the iframe's tags and keep what is between them.
  const fallback = `<a href="${address}">${escapeText(fallbackText(placement))}</a>`;
  return `<iframe src="${address}"${attributes}>${fallback}</iframe>`;
}
