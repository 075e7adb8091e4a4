// Each snippet goes from the builder's Copy button to where an author would put it, and is played.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { classicScript } from '../../scripts/bundle.js';
import { readCatalogue } from '../../scripts/catalogue.js';
import { temporaryFolder } from '../support/folders.js';
import { documentOf, games, shown } from '../support/pages.js';
import { settled } from '../support/phone.js';
import { assertStill, SCREENS, WATCH_SHIFTS } from './shifts.js';
import { AWKWARD, copy, download, play, previewOf, useDemo } from './support.js';

const catalogue = await readCatalogue();
const site = useDemo();

describe('a snippet in a blank page', () => {
  for (const game of games) {
    it(`plays ${game.tag} as HTML, and with the game inside`, async () => {
      const builder = await site.openQuickWin(game);
      const [hosted, inline] = [await copy(builder, 'html'), await copy(builder, 'inline')];
      await play(await site.open(hosted, { head: '' }), game);
      assert.doesNotMatch(inline, /127\.0\.0\.1/);
      assert.doesNotMatch(/<script>(.*)<\/script>/s.exec(inline)[1], /[<>&[\]\n]|\{[{%]/);
      await play(await site.open(inline, { head: '' }), game);
    });

    it(`keeps the page still when ${game.tag} arrives`, async () => {
      const { hasAutoSize } = catalogue.find(({ tag }) => tag === game.tag);
      const [upright, sideways, desktop] = SCREENS;
      const automatic = [
        ...SCREENS.map((screen) => [{ size: 'auto' }, screen]),
        [{ size: 'auto', seed: 'x' }, sideways],
      ];
      const cases = [
        ...SCREENS.map((screen) => [{}, screen]),
        ...(hasAutoSize ? automatic : [[{ width: '100%', height: '480' }, desktop]]),
        [{ ...game.quickWin.attributes, width: '60%' }, {}],
        [{ height: '300' }, upright],
      ];
      const builder = await site.openBuilder(game.tag);
      for (const [index, [attributes, device]] of cases.entries()) {
        await builder.goto(
          `${site.demo}builder.html#${new URLSearchParams({ game: game.tag, ...attributes })}`,
        );
        const body = `<p>Before.</p>${await copy(builder, 'html')}<p>The end.</p>`;
        const address = site.add(`/still-${index}.html`, documentOf(body, WATCH_SHIFTS));
        const page = await site.newPage(device);
        await assertStill(page, address, game.tag);
        await page.close();
      }
    });
  }

  const [game] = games;

  it('plays as an iframe', async () => {
    const page = await site.open(await copy(await site.openQuickWin(game), 'iframe'), { head: '' });
    await play(page.frameLocator('iframe'), game);
    assert.match(await page.locator('iframe').getAttribute('allow'), /\bweb-share\b/);
  });

  it('gives an automatic board an iframe as tall as its tag would be', async () => {
    const builder = await site.openBuilder(game.tag, { size: 'auto' });
    const body = `${await copy(builder, 'html')}${await copy(builder, 'iframe')}`;
    const page = await site.open(`<div style="margin: auto; width: 92vw">${body}</div>`, {
      head: '',
    });
    const element = await shown(page.locator(game.tag));
    for (const { viewport } of SCREENS) {
      await page.setViewportSize(viewport);
      await settled(element);
      const [own, framed] = [
        await element.boundingBox(),
        await page.locator('iframe').boundingBox(),
      ];
      assert.ok(Math.abs(own.height - framed.height) < 1, `${framed.height}, not ${own.height}`);
    }
  });

  it('keeps the author’s words in a page that is not UTF-8', async () => {
    const words = { label: 'Früh 🍋 春', caption: 'Ça va ? 🥝', lang: 'de' };
    const builder = await site.openBuilder(game.tag, words);
    for (const format of ['html', 'inline', 'iframe']) {
      const headers = { 'content-type': 'text/html; charset=shift_jis' };
      const page = await site.open(await copy(builder, format), { head: '', headers });
      const scope = format === 'iframe' ? page.frameLocator('iframe') : page;
      const element = await shown(scope.locator(game.tag));
      assert.equal(await element.evaluate(({ config }) => config.label), words.label, format);
      await page.getByText(words.caption).waitFor();
    }
  });

  it('plays as a plain link', async () => {
    const page = await site.newPage();
    await page.goto(await copy(await site.openQuickWin(game), 'link'));
    await play(page, game);
    assert.equal(await page.title(), AWKWARD);
  });

  it('plays from its fallback link where the script is removed', async () => {
    const snippet = await copy(await site.openQuickWin(game), 'html');
    const page = await site.open(snippet.replace(/<script.*/, ''), { head: '' });
    await page.getByRole('link', { name: `Play ${AWKWARD}` }).click();
    await page.waitForURL(/embed\.html/);
    await play(page, game);
  });

  it('brings the language that it was given', async () => {
    const builder = await site.openBuilder(game.tag, { lang: 'de' });
    const speaksGerman = (scope) => scope.locator('[part=frame][lang=de]').waitFor();
    await speaksGerman(previewOf(builder));
    for (const format of ['html', 'inline', 'iframe']) {
      const page = await site.open(await copy(builder, format), { head: '' });
      await speaksGerman(format === 'iframe' ? page.frameLocator('iframe') : page);
    }
  });

  it('plays as JSX in React', async () => {
    const outer = { class: 'wide', style: 'margin-top: 7px; --note: "é"', caption: AWKWARD };
    const builder = await site.openBuilder(game.tag, {
      ...game.quickWin.attributes,
      ...outer,
      label: AWKWARD,
    });
    const snippet = await copy(builder, 'jsx');
    const app = ts.transpile(`mount(${snippet})`, { jsx: ts.JsxEmit.React });
    site.add('/app.js', `${await classicScript('test/sites/react.js')};${app}`);
    const page = await site.open('<main></main>', {
      head: '<script defer src="/app.js"></script>',
    });
    await play(page, game);
    const found = await page
      .locator('.wide')
      .evaluate(({ style, lastChild }) => [style.cssText, lastChild.data]);
    assert.deepEqual(found, [`${outer.style};`, AWKWARD]);
  });

  it('plays offline as a downloaded page', async (test) => {
    const path = join(temporaryFolder(test), 'game.html');
    await (await download(await site.openQuickWin(game), 'Download as one page')).saveAs(path);
    const page = await site.newPage({ offline: true });
    await page.goto(pathToFileURL(path).href);
    await play(page, game);
  });
});
