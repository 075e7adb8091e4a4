// An author's own sentences, which may have the score and the level filled in.
import { freeText } from './kinds.js';
import type { Setting } from './setting.js';
import { excerpt } from './text.js';

/** Doubled braces are a habit from template languages. */
const BLANK = /\{\{? ?(\w+) ?\}\}?/g;

type Blanks = Record<'score' | 'level', string>;

const isBlank = (name: string): name is keyof Blanks => name === 'score' || name === 'level';

export function wording(): Setting<string | null> {
  return {
    ...freeText(),
    accepts: 'any text, in which {score} and {level} are filled in',
    read(text, complain) {
      for (const [blank, name] of text.matchAll(BLANK)) {
        if (!isBlank(name!.toLowerCase()))
          complain(`has ${excerpt(blank)}, which is shown as it is`);
      }
      return text;
    },
  };
}

export function fillIn(text: string, blanks: Blanks): string {
  return text.replace(BLANK, (blank, typed: string) => {
    const name = typed.toLowerCase();
    return isBlank(name) ? blanks[name] : blank;
  });
}
