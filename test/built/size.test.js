import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { languages, tags } from '../../scripts/project.js';
import { gzippedSize } from '../bench/measure.js';

/** Kilobytes, gzipped, just above what each file weighs. Raise one only for something worth it. */
const LIMITS = {
  'arcade-elements': 95,
  'color-blocks': 55,
  'smoot-shooter': 61,
  'bubble-stack': 63.5,
  'zuma-spiral': 63.5,
  'fuzz-ball': 57,
  ...Object.fromEntries(languages.map((lang) => [`locales/${lang}`, 3.9])),
};

describe('the size of the built files', () => {
  for (const name of new Set([...Object.keys(LIMITS), ...tags])) {
    it(`${name}.js is within ${LIMITS[name]} kB`, () => {
      const size = gzippedSize(`${name}.js`);
      assert.ok(size <= LIMITS[name], `it is ${size} kB`);
    });
  }
});
