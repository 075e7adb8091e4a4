import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { languages, tags } from '../../scripts/project.js';
import { features } from '../../src/features/index.ts';
import { online } from '../../src/features/online/index.ts';
import { messages as shell } from '../../src/shell/text/messages.ts';
import { catalogues } from '../../src/shell/text/catalogue.ts';

const english = Object.assign({}, shell, ...[...features, online].map(({ messages }) => messages));
for (const tag of tags)
  english[tag] = (await import(`../../src/games/${tag}/game.ts`)).game.messages;

/** Each key with the placeholders of its general form, as in `fuzz-ball.hit {count}`. */
function outline(catalogue, prefix = '') {
  return Object.entries(catalogue).flatMap(([key, message]) => {
    if (tags.includes(key)) return outline(message, `${key}.`);
    const placeholders = (message.other ?? message).match(/\{\w+\}/g) ?? [];
    return `${prefix}${key} ${placeholders.sort().join('')}`;
  });
}

describe('the language files', () => {
  for (const lang of languages) {
    it(`${lang} has every message, with its placeholders, and no other`, async () => {
      await import(`../../dist/locales/${lang}.js`);
      const [expected, found] = [english, catalogues().get(lang)[0]].map((each) => outline(each));
      const missing = expected.filter((line) => !found.includes(line));
      const extra = found.filter((line) => !expected.includes(line));
      assert.deepEqual({ missing, extra }, { missing: [], extra: [] });
    });
  }
});
