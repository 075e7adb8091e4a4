// Reads the attributes of a tag or a shortcode, as they are written and as editors mangle them.
import { decode } from '../../../src/platforms/embed/attributes.js';
import type { Attributes } from '../snippets/placement.js';
import { readExpression } from './expression.js';

const { raw } = String;
const SPACE = raw`(?:\s|&nbsp;)`;
const NAME = raw`[\w:@.-]{1,60}`;
/** In any language's style, as an entity, or behind the backslash of a JSON string. */
const QUOTE = raw`(?:\\?["'\x60´“”„‟″«»‹›‘’‚‛′「」『』＂＇]|&(?:quot|apos|[lrb]dquo|[lrs][sab]quo|[Pp]rime|#0*(?:34|39|171|187|821[678]|822[012]|824[23]));)`;
const TAG_END = raw`${SPACE}*(?:[/%]?[>\]]|%\}|$)`;
/** What may follow a value: perhaps some bare names, and then a name with a value, or the end. */
const AFTER_VALUE = raw`(?:[,;]?${SPACE}+${NAME}){0,8}?(?:[,;]?${SPACE}*${NAME}${SPACE}*=|${TAG_END})`;

const sticky = (source: string): RegExp => new RegExp(source, 'ys');

const NEXT_NAME = sticky(raw`(?:&nbsp;|[^\w:@<>\]])*(?!nbsp;)([\w:@][\w:@.-]*)`);
const EQUALS = sticky(raw`${SPACE}*=${SPACE}*`);
const WELL_QUOTED = sticky(raw`(?:"([^"]*)"|'([^']*)')(?=${AFTER_VALUE})`);
/** Ends at a quote of any kind after which the tag goes on, or without one, at the next value. */
const MANGLED = sticky(
  raw`${QUOTE}(.*?)(?:${QUOTE}(?=${AFTER_VALUE})|(?=\s${NAME}\s?=\s?${QUOTE}|\/?>(?:<\/|\s*$)|\]\s*$|$))`,
);
/** May be a list with a space after each comma. */
const UNQUOTED = sticky(
  raw`((?:,\s+(?!${NAME}\s*=)|(?!&nbsp;)\S)*?)(?=\/?[>\]]|&nbsp;|(?<!,)\s|,?\s+${NAME}\s*=|\s*$)`,
);

export interface Opening {
  attributes: Attributes;
  /** The text after the tag's end. */
  rest: string;
}

/** `text` begins just after the name of a tag. Names come in lower case, and values as plain text. */
export function readOpening(text: string): Opening {
  let position = 0;
  /** Moves past a pattern, and returns what it captured. */
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (!match) return undefined;
    position = pattern.lastIndex;
    return match[1] ?? match[2] ?? '';
  };
  const takeValue = (): string => {
    const expression = readExpression(text, position);
    if (expression) {
      position = expression.end;
      return expression.value;
    }
    const exact = take(WELL_QUOTED);
    // French puts spaces inside its quotation marks.
    return exact === undefined ? decode(take(MANGLED) ?? take(UNQUOTED)!).trim() : decode(exact);
  };

  const attributes: [string, string][] = [];
  for (let name = take(NEXT_NAME); name; name = take(NEXT_NAME)) {
    const value = take(EQUALS) === undefined ? '' : takeValue();
    attributes.push([name === 'className' ? 'class' : name.toLowerCase(), value]);
  }
  return { attributes, rest: text.slice(position).replace(/^[^>\]]*[>\]]/, '') };
}
