import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { tags } from '../../scripts/project.js';
import { shown } from '../support/pages.js';
import { previewOf, useDemo, valuesOf } from './support.js';

const site = useDemo();

const POINTS = {
  'A daily puzzle': ({ seed, since, attempts, goal }) =>
    seed === 'daily' && since && attempts && !goal,
  'A campaign': ({ board, chain, seed }) => (board ?? chain).split('|').length > 2 && !seed,
  'A prize game': ({ goal, board, chain }) => goal && !board && !chain,
};

describe('the builder’s starting points', () => {
  for (const tag of tags) {
    it(`each set up <${tag}> in one click, with no warning, and keep its look`, async () => {
      const page = await site.openBuilder(tag, { theme: 'neon', time: '9' });
      for (const [title, isSetUp] of Object.entries(POINTS)) {
        await page.locator('.starting-points button', { hasText: title }).click();
        const values = await valuesOf(page);
        assert.ok(isSetUp(values) && values.theme === 'neon', JSON.stringify(values));
        const warnings = await (await shown(previewOf(page))).evaluate((game) => game.warnings);
        assert.deepEqual(warnings, []);
        assert.equal(await page.locator('.design .warning').count(), 0);
      }
    });
  }
});
