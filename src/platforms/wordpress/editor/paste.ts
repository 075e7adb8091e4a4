// Turns a pasted snippet or shortcode into the block. Left alone, the editor would drop the tag.
import { decode } from '../../embed/attributes.js';
import { catalogue, type GameInfo } from './catalogue.js';
import { accepted, BLOCK, store, type Pair } from './stored.js';
import { blocks } from './wp.js';

interface ShortcodeMatch {
  content: string;
  shortcode: { content?: string; attrs: { named: Record<string, string>; numeric: string[] } };
}

function createGame(game: GameInfo, given: Pair[]): object {
  return blocks.createBlock(BLOCK, store(game, accepted(game, given)));
}

/** Pasted text is read as Markdown, which puts the tag in a paragraph. */
function fromTag(game: GameInfo): object {
  const rule = { attributes: Object.keys(game.attributes), children: '*', allowEmpty: true };
  const find = (node: Element): Element | null =>
    node.matches(game.tag) ? node : node.querySelector(game.tag);
  return {
    type: 'raw',
    priority: 5,
    schema: { [game.tag]: rule, p: { children: { [game.tag]: rule } } },
    isMatch: (node: Element) => node.matches(`p, ${game.tag}`) && !!find(node),
    transform(node: Element) {
      const element = find(node)!;
      const rest = node.cloneNode(true) as Element;
      rest.querySelector('[slot="fallback"]')?.remove();
      // The block has no place for a caption, or for anything else in the paragraph.
      if (rest.textContent.trim() || rest.querySelectorAll(':not(br)').length > 1) {
        // Parsed, since WordPress 7.1 moved where this block keeps its content.
        return blocks.parse(`<!-- wp:html -->${node.outerHTML}<!-- /wp:html -->`)[0];
      }
      return createGame(
        game,
        [...element.attributes].map(({ name, value }) => [name, value]),
      );
    },
  };
}

/** A pasted value's line breaks arrive as tags. */
function asTyped(html: string): string {
  return decode(html.replace(/<\/p>\s*<p>/g, '\n\n').replace(/<br ?\/?>\n?/g, '\n'));
}

function fromShortcode(game: GameInfo): object {
  return {
    type: 'shortcode',
    tag: game.tag,
    transform(_: unknown, { content, shortcode }: ShortcodeMatch) {
      const { named, numeric } = shortcode.attrs;
      // Loose words are flags, or the rest of a value in curly quotes. The server reads those.
      if (numeric.length || shortcode.content) {
        return blocks.createBlock('core/shortcode', { text: content });
      }
      return createGame(
        game,
        Object.entries(named).map(([name, value]) => [name, asTyped(value)]),
      );
    },
  };
}

export const transforms = {
  from: catalogue.games.flatMap((game) => [fromTag(game), fromShortcode(game)]),
};
