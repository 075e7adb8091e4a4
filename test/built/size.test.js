import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { languages, tags } from '../../scripts/project.js';
import { gzippedSize } from '../bench/measure.js';

/** Kilobytes, gzipped, just above what each file weighs. Raise one only for something worth it. */
const LIMITS = {
  'arcade-elements': 132.1,
  'color-blocks': 88.2,
  'smoot-shooter': 93.9,
  'bubble-stack': 96.8,
  'zuma-spiral': 96,
  'fuzz-ball': 86.8,
  ...Object.fromEntries(languages.map((lang) => [`locales/${lang}`, 5])),
};

describe('the size of the built files', () => {
  for (const name of new Set([...Object.keys(LIMITS), ...tags])) {
    it(`${name}.js is within ${LIMITS[name]} kB`, () => {
      const size = gzippedSize(`${name}.js`);
      assert.ok(size <= LIMITS[name], `it is ${size} kB`);
    });
  }
});
