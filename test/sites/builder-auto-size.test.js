import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { shown, until } from '../support/pages.js';
import {
  cellOf,
  copy,
  fieldOf,
  openGroups,
  paste,
  press,
  previewOf,
  useDemo,
  valuesOf,
} from './support.js';

const site = useDemo();
const AUTO = { size: 'auto' };

const switchTo = (page, tag) => page.locator(`[name=Game][value=${tag}]`).check();

async function openNew() {
  const page = await site.openDemo('builder.html');
  await openGroups(page);
  return page;
}

describe('an automatic size', () => {
  it('is in the gallery, and comes along to the builder', async () => {
    const page = await site.openDemo('');
    await shown(page.locator('fuzz-ball'));
    const tags = await page
      .locator('[size=auto]')
      .evaluateAll((all) => all.map((game) => game.localName));
    assert.deepEqual(tags, ['color-blocks', 'smoot-shooter', 'fuzz-ball']);
    await page.getByText('<fuzz-ball size="auto">').waitFor();
    await page.getByRole('link', { name: /Make it yours.*Fuzz Ball/ }).click();
    assert.equal(await copy(page, 'hugo'), '{{< arcade game="fuzz-ball" size="auto" >}}');
  });

  it('is given to each new game that takes it, and is not counted as the author’s work', async () => {
    const page = await openNew();
    assert.deepEqual(await valuesOf(page), AUTO);
    for (const [tag, values] of [
      ['bubble-stack', {}],
      ['smoot-shooter', AUTO],
      ['color-blocks', AUTO],
    ]) {
      await switchTo(page, tag);
      assert.deepEqual(await valuesOf(page), values, tag);
      assert.equal(await page.getByText(/is kept for when|^\d+ set$/).count(), 0, tag);
    }
  });

  it('is not given to a link or a pasted tag, even after a switch and in another tab', async () => {
    const page = await site.openBuilder('color-blocks', { theme: 'neon' });
    await switchTo(page, 'fuzz-ball');
    await page.waitForURL(/game=fuzz-ball/);
    const other = await site.openDemo(page.url().slice(site.demo.length));
    await switchTo(other, 'color-blocks');
    assert.deepEqual(await valuesOf(other), { theme: 'neon' });
    await paste(page, '<fuzz-ball balls="4"></fuzz-ball>');
    assert.deepEqual(await valuesOf(page), { balls: '4' });
  });

  it('gives way to a board, a size or a side, without a warning', async () => {
    const page = await openNew();
    const ways = [
      ['board', () => page.locator('#set-board').fill('RRB/GGB')],
      ['board', () => press(page, 'Fill')],
      ['size', () => press(page, '8x6')],
      ['columns', () => page.getByLabel('Columns slider').press('ArrowRight')],
      ['rows', () => page.locator('#set-rows').fill('7')],
    ];
    for (const [name, set] of ways) {
      await set();
      const values = await valuesOf(page);
      assert.deepEqual(Object.keys(values), [name]);
      assert.notEqual(values.size, 'auto');
      assert.deepEqual(await page.locator('.design .warning').allInnerTexts(), [], name);
      await page.getByRole('button', { name: /^Undo/ }).click();
      assert.deepEqual(await valuesOf(page), AUTO);
    }
    await cellOf(page, 0, 0).click();
    assert.deepEqual(Object.keys(await valuesOf(page)), ['board']);
  });

  it('takes the place of the sides when it is picked, and follows the preview’s screen', async () => {
    const page = await site.openBuilder('color-blocks', { columns: 5, rows: 4 });
    await openGroups(page);
    await press(page, 'Auto');
    await fieldOf(page, 'expand').getByRole('radio', { name: 'Off' }).check();
    assert.deepEqual(await valuesOf(page), { ...AUTO, expand: 'off' });
    await until(previewOf(page), ({ config }) => config.columns > config.rows);
    await page.getByRole('radio', { name: 'Phone' }).check();
    await until(previewOf(page), ({ config }) => config.columns < config.rows);
  });

  it('is read back from every kind of snippet', async () => {
    const values = { ...AUTO, expand: 'button' };
    const [from, to] = [await site.openBuilder('fuzz-ball', values), await openNew()];
    for (const format of ['html', 'iframe', 'link', 'jsx', 'wordpress', 'hugo']) {
      await paste(to, '[zuma-spiral]');
      await paste(to, await copy(from, format));
      assert.deepEqual(await valuesOf(to), values, format);
    }
  });
});
