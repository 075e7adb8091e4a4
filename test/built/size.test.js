import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { languages, tags } from '../../scripts/project.js';
import { gzippedSize } from '../bench/measure.js';

/** Kilobytes, gzipped, just above what each file weighs. Raise one only for something worth it. */
const LIMITS = {
  'arcade-elements': 119,
  'color-blocks': 75.6,
  'smoot-shooter': 81.5,
  'bubble-stack': 84.3,
  'zuma-spiral': 83.5,
  'fuzz-ball': 74.5,
  ...Object.fromEntries(languages.map((lang) => [`locales/${lang}`, 4.2])),
};

describe('the size of the built files', () => {
  for (const name of new Set([...Object.keys(LIMITS), ...tags])) {
    it(`${name}.js is within ${LIMITS[name]} kB`, () => {
      const size = gzippedSize(`${name}.js`);
      assert.ok(size <= LIMITS[name], `it is ${size} kB`);
    });
  }
});
