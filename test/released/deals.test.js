import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { rules } from '../../src/games/color-blocks/rules.ts';
import { settings } from '../../src/games/color-blocks/settings.ts';
import { deal } from '../support/rules.js';
import { boardOf, titleOf } from './golden.js';
import { pinned } from './pinned.js';

describe('a seed deals the board that it did', () => {
  for (const item of pinned('deals')) {
    it(titleOf(item), () => {
      const boardFor = (_, seed) =>
        boardOf(rules, deal({ settings, rules }, item.attributes, String(seed)));
      assert.deepEqual(item.boards.map(boardFor), item.boards);
    });
  }
});
