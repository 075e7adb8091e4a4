// Turns a pasted tag or shortcode into the block. Left alone, the editor would drop the tag.
import { catalogue, type GameInfo } from './catalogue.js';
import { accepted, BLOCK, decode, store } from './stored.js';
import { blocks } from './wp.js';

interface ShortcodeAttributes {
  named: Record<string, string>;
  numeric: string[];
}

function fromTag(game: GameInfo): object {
  return {
    type: 'raw',
    selector: game.tag,
    schema: { [game.tag]: { attributes: Object.keys(game.attributes) } },
    transform(element: Element) {
      const given = [...element.attributes].map(({ name, value }): [string, string] => [
        name,
        value,
      ]);
      return blocks.createBlock(BLOCK, store(game, accepted(game, given)));
    },
  };
}

function fromShortcode(game: GameInfo): object {
  return {
    type: 'shortcode',
    tag: game.tag,
    // Loose words are flags, or the rest of a value in curly quotes. The shortcode reads both.
    isMatch: ({ numeric }: ShortcodeAttributes) => !numeric.length,
    transform({ named }: ShortcodeAttributes) {
      const given = Object.entries(named).map(([name, value]): [string, string] => [
        name,
        decode(value),
      ]);
      return blocks.createBlock(BLOCK, store(game, accepted(game, given)));
    },
  };
}

export const transforms = {
  from: catalogue.games.flatMap((game) => [fromTag(game), fromShortcode(game)]),
};
