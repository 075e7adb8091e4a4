import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { languages, tags } from '../../scripts/project.js';
import { gzippedSize } from '../bench/measure.js';

/** Kilobytes, gzipped, just above what each file weighs. Raise one only for something worth it. */
const LIMITS = {
  'arcade-elements': 131.3,
  'color-blocks': 87.7,
  'smoot-shooter': 93.3,
  'bubble-stack': 96.2,
  'zuma-spiral': 95.4,
  'fuzz-ball': 86.2,
  ...Object.fromEntries(languages.map((lang) => [`locales/${lang}`, 4.9])),
};

describe('the size of the built files', () => {
  for (const name of new Set([...Object.keys(LIMITS), ...tags])) {
    it(`${name}.js is within ${LIMITS[name]} kB`, () => {
      const size = gzippedSize(`${name}.js`);
      assert.ok(size <= LIMITS[name], `it is ${size} kB`);
    });
  }
});
