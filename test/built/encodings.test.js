import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { inRoot } from '../../scripts/project.js';
import { documentOf, games, markup, shown, useSite, win } from '../support/pages.js';

const built = (path) => readFileSync(inRoot('dist', path));

describe('a page that is not UTF-8', () => {
  const site = useSite();

  it('is only ever sent ASCII', () => {
    const files = [
      ...readdirSync(inRoot('dist'), { recursive: true }).map((path) => [path]),
      ...Object.entries(unzipSync(built('arcade-elements-wordpress.zip'))),
    ].filter(([path]) => /\.(js|css|html)$/.test(path));
    assert.ok(files.length > 50);
    const others = files.filter(([path, bytes = built(path)]) => bytes.some((byte) => byte > 127));
    assert.deepEqual(
      others.map(([path]) => path),
      [],
    );
  });

  const PAGES = [
    ['Shift_JIS', 'ja', '設定'],
    ['GBK', 'zh', '选项'],
    ['windows-1252', 'pt', 'Opções'],
  ];
  for (const [encoding, lang, menu] of PAGES) {
    it(`plays in ${encoding}, from scripts that are served with no charset`, async () => {
      const script = (path) => {
        const address = site.add(`/bare/${path}`, built(path), {
          'content-type': 'text/javascript',
        });
        return `<script defer src="${address}"></script>`;
      };
      const [{ tag, quickWin }] = games;
      const body = `${markup(tag, { ...quickWin.attributes, lang })}
        <fuzz-ball size="&#8220;20&#215;10&#8221;"></fuzz-ball>`;
      const html = documentOf(body, script('arcade-elements.js') + script(`locales/${lang}.js`));
      const page = await site.newPage();
      const headers = { 'content-type': 'text/html' };
      await page.goto(site.add(`/${encoding}.html`, html.replace('utf-8', encoding), headers));
      assert.equal(await page.evaluate(() => document.characterSet), encoding);

      const game = await shown(page.locator(tag));
      await game.getByRole('button', { name: menu }).first().waitFor();
      await win(game, quickWin);
      const read = ({ config, warnings }) => [config.columns, config.rows, warnings];
      assert.deepEqual(await page.locator('fuzz-ball').evaluate(read), [20, 10, []]);
    });
  }
});
