import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { languages, tags } from '../../scripts/project.js';
import { gzippedSize } from '../bench/measure.js';

/** Kilobytes, gzipped, just above what each file weighs. Raise one only for something worth it. */
const LIMITS = {
  'arcade-elements': 112.2,
  'color-blocks': 69.5,
  'smoot-shooter': 75,
  'bubble-stack': 77.8,
  'zuma-spiral': 77,
  'fuzz-ball': 68.3,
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
