import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { playThrough, titleOf } from './golden.js';
import { pinned } from './pinned.js';
import { replayOf } from './replay.js';

describe('a released game plays the same in Node', () => {
  for (const golden of pinned('games')) {
    it(titleOf(golden), async () => {
      assert.deepEqual(playThrough(await replayOf(golden)), golden.result);
    });
  }
});
