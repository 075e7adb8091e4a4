import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { classicScript } from '../../scripts/bundle.js';
import { inRoot } from '../../scripts/project.js';
import { temporaryFolder } from '../support/folders.js';
import { documentOf, games, markup, PHONE, useSite, win } from '../support/pages.js';

describe('the built files', () => {
  const site = useSite();

  it('are the same when the demo server builds them', async (test) => {
    process.env.NODE_ENV = 'development';
    test.after(() => delete process.env.NODE_ENV);
    const built = readFileSync(inRoot('dist/arcade-elements.js'), 'utf8');
    assert.ok((await classicScript('src/index.ts')) === built);
  });

  for (const { tag, quickWin } of games) {
    it(`${tag}.js plays by touch in a page opened from disk`, async (test) => {
      const folder = temporaryFolder(test);
      const script = `<script defer src="${pathToFileURL(inRoot(`dist/${tag}.js`))}"></script>`;
      const html = documentOf(markup(tag, quickWin.attributes), script).replace(/<link.*?>/, '');
      writeFileSync(join(folder, 'post.html'), html);

      const page = await site.newPage(PHONE);
      await page.goto(pathToFileURL(join(folder, 'post.html')).href);
      const score = await win(page.locator(tag), quickWin, { touch: true });
      const [lastScore, , over] = (await page.evaluate(() => window.events)).slice(-3);
      assert.deepEqual([lastScore.type, lastScore.score], ['score', score]);
      assert.deepEqual([over.type, over.won, over.score], ['game-over', true, score]);
    });

    it(`arcade-elements/${tag} imports on a server`, async () => {
      const { ArcadeElement, ...exports } = await import(`arcade-elements/${tag}`);
      const classes = Object.values(exports).filter(
        (item) => item.prototype instanceof ArcadeElement,
      );
      assert.equal(classes.length, 1);
    });
  }
});
