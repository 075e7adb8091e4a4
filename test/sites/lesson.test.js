import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { move, press } from '../support/coming-back.js';
import { shown, until } from '../support/pages.js';
import { copy, fieldOf, openGroups, previewOf, useDemo, valuesOf } from './support.js';

const site = useDemo();
const SETS = [
  ['über', 'over, above'],
  ['x = 3; y', 'say "hi"'],
  ['dog', 'Hund'],
];
const CSV = 'German,English\r\nüber,"over, above"\n\r\n"x = 3; y","say ""hi"""\r\ndog,Hund\r\n';

const hasSets = (game, sets) =>
  until(game, (it, wanted) => JSON.stringify(it.config.pairs) === wanted, JSON.stringify(sets));

async function openBox() {
  const page = await site.openDemo('builder.html');
  await openGroups(page);
  const pick = (buffer) =>
    fieldOf(page, 'pairs')
      .locator('[type=file]')
      .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
  return { page, pick };
}

describe('a lesson in the builder', () => {
  it('takes pasted columns, which survive a change of game and the snippet', async () => {
    const { page } = await openBox();
    await page.evaluate(() =>
      navigator.clipboard.writeText('Term\tDefinition\r\ndog\tHund\r\ncat\tKatze\r\n'),
    );
    await fieldOf(page, 'pairs').locator('textarea').press('ControlOrMeta+V');
    await page.getByText('2 sets, from “dog = Hund”').waitFor();
    await page.locator('[name=Game][value=smoot-shooter]').check();
    assert.equal((await valuesOf(page)).size, undefined);
    const published = await site.open(
      (await copy(page, 'html')).replace(/<script.*<\/script>/, ''),
    );
    await hasSets(await shown(published.locator('smoot-shooter')), [
      ['dog', 'Hund'],
      ['cat', 'Katze'],
    ]);
  });

  it('carries 200 sets in another script to an iframe', async () => {
    const sets = Array.from({ length: 200 }, (_, at) => [`الكلمة ${at}`, `переводчик ${at}`]);
    const page = await site.openBuilder('color-blocks', {
      pairs: sets.map((set) => set.join('\t')).join('\n'),
    });
    const published = await site.open(await copy(page, 'iframe'), { head: '' });
    await hasSets(await shown(published.frameLocator('iframe').locator('color-blocks')), sets);
  });

  const files = {
    'UTF-8': Buffer.from(`\ufeff${CSV}`),
    'UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le'),
  };
  for (const [name, buffer] of Object.entries(files)) {
    it(`takes a CSV file in ${name}`, async () => {
      const { page, pick } = await openBox();
      await pick(buffer);
      await hasSets(await shown(previewOf(page)), SETS);
    });
  }

  it('says what is wrong with a file, and keeps the list', async () => {
    const { page, pick } = await openBox();
    await fieldOf(page, 'pairs').locator('textarea').fill('a = b; c = d');
    const problems = [
      [Buffer.from(CSV, 'latin1'), 'letters that cannot be read'],
      [Buffer.from('PK\0\0'), 'is not a CSV file'],
      [Buffer.from('a,b\n"c,d\n'), 'never closed'],
      [Buffer.alloc(300_000, 'a,b\n'), 'too large'],
    ];
    for (const [buffer, text] of problems) {
      await pick(buffer);
      await page.getByText(text).waitFor();
    }
    assert.equal((await valuesOf(page)).pairs, 'a = b; c = d');
  });
});

describe('the gallery’s lessons', () => {
  it('have no warning, and one is continued after a reload with its words', async () => {
    const page = await site.openDemo('');
    const game = page.locator('#lesson > :last-child');
    for (const name of ['Japanese', 'German', 'Times tables']) {
      await page.locator(`#lesson [value="${name}"]`).check();
      assert.deepEqual(await (await shown(game)).evaluate((it) => it.warnings), []);
    }
    await move(game);
    await page.reload();
    await page.locator('#lesson [value="Times tables"]').check();
    await press(game, 'continue');
    await move(game);
    await game.locator('.taught', { hasText: '× 7 =' }).waitFor();
  });
});
