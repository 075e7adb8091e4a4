import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { languages, tags } from '../../scripts/project.js';
import { gzippedSize } from '../bench/measure.js';

/** Kilobytes, gzipped, just above what each file weighs. Raise one only for something worth it. */
const LIMITS = {
  'arcade-elements': 132.7,
  'color-blocks': 88.8,
  'smoot-shooter': 94.5,
  'bubble-stack': 97.3,
  'zuma-spiral': 96.7,
  'fuzz-ball': 87.4,
  online: 14.6,
  ...Object.fromEntries(languages.map((lang) => [`locales/${lang}`, 5.3])),
};

describe('the size of the built files', () => {
  for (const name of new Set([...Object.keys(LIMITS), ...tags])) {
    it(`${name}.js is within ${LIMITS[name]} kB`, () => {
      const size = gzippedSize(`${name}.js`);
      assert.ok(size <= LIMITS[name], `it is ${size} kB`);
    });
  }
});
