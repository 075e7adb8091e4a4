// Reads back any snippet that the builder writes, and tags as people write them.
import { decode } from '../../src/platforms/embed/attributes.js';
import { readQuery } from '../../src/platforms/embed/query.js';
import { draftOf, tags, type Draft } from './draft.js';
import type { Attributes } from './snippets/placement.js';

export interface Pasted {
  draft: Draft;
  /** What the builder has no place for. */
  leftOut: string[];
}

const ATTRIBUTE =
  /([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|[“”″]([^“”″]*)[“”″]|\{([^}]*)\}|(\S*?)(?=\/?(?:[\s>\]]|$))))?|[>\]]/g;
const OPENING = new RegExp(`[<[](${tags.join('|')})(?![\\w-])|\\{\\{[<%]\\s*arcade\\b`, 'i');

/** The parsed document is inert: nothing in it loads or runs. */
const parse = (markup: string): HTMLElement =>
  new DOMParser().parseFromString(markup, 'text/html').body;

/** The attributes at the start of `text`, in HTML, JSX or a shortcode, up to the tag's end. */
function readAttributes(text: string): Attributes {
  const attributes: [string, string][] = [];
  for (const [, name, ...forms] of text.matchAll(ATTRIBUTE)) {
    if (!name) break;
    attributes.push([name.toLowerCase(), decode(forms.find((form) => form !== undefined) ?? '')]);
  }
  return attributes;
}

function findGame(text: string): [game: string, attributes: Attributes] {
  const opening = OPENING.exec(text);
  if (opening) {
    const attributes = readAttributes(text.slice(opening.index + opening[0].length));
    if (opening[1]) return [opening[1], attributes];
    const named = attributes.find(([name]) => name === 'game');
    return named ? [named[1], attributes] : [attributes[0]?.[0] ?? '', []];
  }
  const [, search = '', hash = ''] = /embed(?:\.html)?(\?[^\s"#]*)(#[^\s"]*)?/.exec(text) ?? [];
  const query = readQuery({ search, hash });
  return [query.get('game') ?? '', [...query]];
}

function hasCaption(text: string, tag: string): boolean {
  // A shortcode holds its caption as a tag does.
  const markup = text.replace(new RegExp(`\\[(/?${tag}[^[\\]]*)\\]`, 'gi'), '<$1>');
  const isClosed = markup.toLowerCase().includes(`</${tag}>`);
  const element = isClosed ? parse(markup).querySelector(tag) : null;
  element?.querySelector('[slot=fallback]')?.remove();
  return !!element?.textContent.trim();
}

export function readPasted(text: string): Pasted | undefined {
  const { draft, unknown = [] } = draftOf(...findGame(text)) ?? {};
  if (!draft) return undefined;
  const leftOut = unknown
    .map(([name]) => name)
    .filter((name) => !['game', 'aspect'].includes(name));
  return { draft, leftOut: hasCaption(text, draft.tag) ? [...leftOut, 'the caption'] : leftOut };
}
