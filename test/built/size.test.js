import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { inRoot, languages, tags } from '../../scripts/project.js';
import { gzippedSize } from '../bench/measure.js';
import { adventures } from '../bots/adventure.js';

const parts = `parts/${readdirSync(inRoot('dist/parts'))[0]}`;

/** Kilobytes, gzipped. */
const LIMITS = {
  loader: 4,
  'arcade-elements': 200,
  ...Object.fromEntries(tags.map((tag) => [tag, 125])),
  [`${parts}/player`]: 25,
  ...Object.fromEntries(adventures.map((tag) => [`${parts}/${tag}-adventure`, 20])),
  online: 32,
  ...Object.fromEntries(languages.map((lang) => [`${parts}/${lang}`, 7])),
};
const BARE_TAG = 70;

describe('the size of the built files', () => {
  for (const [name, limit] of Object.entries(LIMITS)) {
    it(`${name.replace(parts, 'parts')}.js is within ${limit} kB`, () => {
      const size = gzippedSize(`${name}.js`);
      assert.ok(size <= limit, `it is ${size} kB`);
    });
  }

  // test/pages/loader.test.js shows that a bare tag fetches these and no more.
  for (const tag of tags) {
    it(`a bare <${tag}> takes its first move within ${BARE_TAG} kB`, () => {
      const sizes = ['loader', `${parts}/core`, `${parts}/${tag}`].map((name) =>
        gzippedSize(`${name}.js`),
      );
      assert.ok(
        sizes.reduce((sum, size) => sum + size) <= BARE_TAG,
        `it takes ${sizes.join(' + ')} kB`,
      );
    });
  }
});
