import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { markup, PHONE, shown } from '../support/pages.js';
import { waitFor } from '../support/wait.js';
import { accepted, TOKEN } from './support/client.js';
import { SHOP_EXPORT } from './support/exports.js';
import { LADDER } from './support/games.js';
import { finish, opener, says, SHORT, signIn, useBoards } from './support/pages.js';

const site = useBoards();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function openAdmin(server, hash = '', options) {
  const page = await site.newPage(options);
  page.expectedErrors = /status of 40[01]/;
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(`${server.url}/admin${hash}`);
  return page;
}

describe('the owner’s page', () => {
  it('makes a board of a pasted tag, with a snippet that works as it is', async (t) => {
    const server = await site.serve(t);
    const page = await openAdmin(server, '', { timezoneId: 'Europe/Paris' });
    await signIn(page, 'wrong');
    await page.getByText('not the owner’s token').waitFor();
    await signIn(page, ` “${TOKEN}” `);
    await page.getByRole('link', { name: 'New board' }).click();
    const attributes = { ...SHORT, colours: 'light blue, dark red, gold', goal: 10, lang: 'de' };
    await page
      .getByLabel('Its tag')
      .fill(markup('color-blocks', attributes, 'Have <b>fun</b>').replaceAll('"', '”'));
    await page.getByLabel('Name', { exact: true }).fill('Cup');
    await page.getByLabel('Every week').check();
    await page.getByLabel('At midnight in').selectOption('Asia/Tokyo');
    await page.getByLabel('Closes').fill('2099-07-01T18:00');
    await page.getByLabel('Sites that may show it').fill(`${site.origin}/blog/\nexample.com`);
    await press(page, 'Make the board');
    await page.getByText('There is a board called cup already').waitFor();
    await page.getByLabel('Name', { exact: true }).fill('Frühlings Cup!');
    await press(page, 'Make the board');
    await page.getByLabel('New codes').fill('TEA-1\nTEA-2');
    await press(page, 'Add codes');
    await page.getByText('2 codes left').waitFor();

    const saved = accepted(await server.owner('GET', '/fruhlings-cup'));
    assert.deepEqual(
      [saved.reset, saved.timeZone, saved.closes, saved.origins],
      ['weekly', 'Asia/Tokyo', '2099-07-01T16:00:00.000Z', [site.origin, 'https://example.com']],
    );
    const snippet = await page.locator('#snippet').textContent();
    assert.deepEqual(snippet.match(/src=".*?"/g), [`src="${server.url}/loader.js"`]);
    const visitor = await site.open(snippet, { head: '' });
    const game = await shown(visitor.locator('color-blocks'));
    await opener(game).waitFor();
    await finish(game);
    await game.locator('[part~=post]').click();
    await says(game, 'Platz 1 von 1');
    await game.getByRole('button', { name: /TEA-\d/ }).waitFor();
    assert.deepEqual(
      await game.evaluate(({ warnings, lastChild }) => [warnings, lastChild.outerHTML]),
      [[], '<b>fun</b>'],
    );

    await page.getByRole('link', { name: 'Settings' }).click();
    await press(page, 'Save');
    await page.getByText('Color Blocks · 1 player').waitFor();
    const prizes = { left: 1, given: 1 };
    assert.deepEqual(accepted(await server.owner('GET', '/fruhlings-cup')), {
      ...saved,
      players: 1,
      prizes,
    });
    assert.deepEqual(await page.context().cookies(), []);
  });

  it('previews a shop’s export, approves winners, and lists, takes back and exports codes', async (t) => {
    const server = await site.serve(t, {
      game: 'color-blocks',
      attributes: { ...LADDER, goal: 2 },
      codesPerAddress: 1,
    });
    const page = await openAdmin(server, '#board=cup', {
      ...PHONE,
      extraHTTPHeaders: { 'X-Real-IP': '192.0.2.1' },
    });
    await signIn(page);
    await page.getByText('visitors cannot be told apart').waitFor();
    const previewed = () => page.locator('code-form code').allTextContents();
    await page.getByLabel('New codes').fill('Kunde;Schlüssel\nAda;<b>1</b>');
    await page.getByText('Choose the column').waitFor();
    assert.ok(await page.getByRole('button', { name: 'Add codes' }).isDisabled());
    await page.getByLabel('Column with the codes').selectOption({ label: 'Schlüssel' });
    assert.deepEqual(await previewed(), ['<b>1</b>']);
    await page
      .getByLabel('Open a file')
      .setInputFiles({ name: 'shop.csv', mimeType: 'text/csv', buffer: Buffer.from(SHOP_EXPORT) });
    await page.getByText('3 codes to add').waitFor();
    assert.deepEqual(await previewed(), ['SPRING-A1B2', 'SPRING-C3D4', 'SPRING-E5F6']);
    assert.equal((await page.locator('code-form option:checked').textContent()).trim(), 'Name');
    assert.equal(accepted(await server.owner('GET', '/cup')).prizes.left, 0);
    await press(page, 'Add codes');
    await page.getByText('3 codes left').waitFor();

    const winners = ['Ada', 'Bo', 'Cy', 'Eve'].map((name) => server.player(name));
    for (const winner of winners) accepted(await winner.score(2));
    await press(page, 'Refresh');
    await page.getByRole('button', { name: 'Approve all 3' }).waitFor();
    await page.evaluate(axe.source);
    assert.deepEqual(
      (await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id),
      [],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await press(page, 'Decline a code for Eve');
    await press(page, 'Approve all 2');
    await page.getByText('0 codes left').waitFor();
    const { prize } = (await winners[1].lobby()).standing;
    await press(page, `Take back ${prize}`);
    await page.getByText('taken back').waitFor();
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Export codes')]);
    assert.match(readFileSync(await file.path(), 'utf8'), RegExp(`\r\n${prize},revoked,[^,]+,Bo,`));
  });

  it('approves, watches, hides, blocks, exports and deletes, with names as text, on a phone', async (t) => {
    const server = await site.serve(t, {
      game: 'color-blocks',
      attributes: LADDER,
      holdNames: true,
    });
    const marked = '<img src=x onerror=f()>';
    for (const [name, points] of [
      [marked, 9],
      ['=1+1', 5],
    ])
      accepted(await server.player(name).score(points));
    const page = await openAdmin(server, '#board=cup', PHONE);
    await signIn(page);
    const tableIs = (...rows) =>
      waitFor(rows, async () => String(await server.table()) === String(rows));
    await press(page, `Approve ${marked}`);
    await tableIs(`1 ${marked} 9`, '2  5');

    await press(page, `Watch ${marked}`);
    await page.locator('dialog [part=score]', { hasText: '9' }).waitFor();
    await page.locator('dialog form button').click();
    await press(page, `Hide ${marked}`);
    await tableIs('1  5');
    await press(page, 'Block =1+1');
    await tableIs();
    await press(page, `Show ${marked}`);
    await tableIs(`1 ${marked} 9`);
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Export CSV')]);
    assert.match(readFileSync(await file.path(), 'utf8'), /\r\n,'=1\+1,5,[^,]+,blocked/);

    await server.board({ attributes: { moves: 3 } });
    await press(page, 'Refresh');
    await page.getByText('No scores yet').waitFor();
    await page.getByLabel('Period').selectOption({ label: 'All time, earlier rules (1)' });
    await page.getByText(marked).waitFor();
    await press(page, `Hide ${marked}`);
    await press(page, `Undo: ${marked}, hidden`);
    await page.getByRole('button', { name: `Hide ${marked}` }).waitFor();

    await page.evaluate(axe.source);
    for (const [hash, heading] of [
      ['#board=cup', 'Scores'],
      ['#', 'cup'],
      ['#edit=cup', 'Times'],
    ]) {
      await page.evaluate((to) => (location.hash = to), hash);
      await page.getByRole('heading', { level: 2, name: heading }).waitFor();
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
      }
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
    await press(page, 'Delete the board');
    await page.getByText('make your first').waitFor();
  });
});
