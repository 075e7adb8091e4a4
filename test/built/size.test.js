import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { languages, tags } from '../../scripts/project.js';
import { gzippedSize } from '../bench/measure.js';

/** Kilobytes, gzipped, just above what each file weighs. Raise one only for something worth it. */
const LIMITS = {
  'arcade-elements': 140,
  'color-blocks': 95.1,
  'smoot-shooter': 100.6,
  'bubble-stack': 103.5,
  'zuma-spiral': 102.9,
  'fuzz-ball': 90.6,
  online: 15.2,
  ...Object.fromEntries(languages.map((lang) => [`locales/${lang}`, 5.8])),
};

describe('the size of the built files', () => {
  for (const name of new Set([...Object.keys(LIMITS), ...tags])) {
    it(`${name}.js is within ${LIMITS[name]} kB`, () => {
      const size = gzippedSize(`${name}.js`);
      assert.ok(size <= LIMITS[name], `it is ${size} kB`);
    });
  }
});
