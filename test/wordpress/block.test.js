import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readCatalogue } from '../../scripts/catalogue.js';
import { imageFile } from '../sites/campaign.js';
import { games, PHONE, shown, statusOf, until, useSite, win } from '../support/pages.js';
import { openEditor } from './support/editor.js';
import { RELEASES } from './support/releases.js';
import { attributesOf, AWKWARD, block, pluginFiles, useWordPress } from './support/site.js';

const site = useSite();
const catalogue = await readCatalogue();

for (const release of RELEASES) {
  describe(`the block in ${release.name}`, () => {
    const wordpress = useWordPress(site, release);

    // The editor is slow to open, so only one of the two goes through every game.
    for (const [index, { tag, quickWin }] of (release.isIframed
      ? games
      : games.slice(0, 1)
    ).entries()) {
      const { name, settings } = catalogue[index];

      it(`lets an Author set up and publish ${name}, which a visitor wins on a phone`, async () => {
        const editor = await openEditor(wordpress, release);
        await editor.insert('Arcade game');
        await editor.block.getByRole('button', { name }).click();
        const preview = await shown(editor.block.locator(tag));

        await editor.openPanels();
        for (const { attribute } of settings) await editor.control(attribute).waitFor();
        const chosen = { ...quickWin.attributes, theme: 'candy', expand: 'button' };
        for (const [attribute, value] of Object.entries(chosen)) await editor.set(attribute, value);
        await until(preview, (element) => element.config.theme === 'candy');

        const page = await wordpress.visit((await editor.publish()).link, PHONE);
        await win(page.locator(tag), quickWin, { touch: true });
        const { theme, expand } = await attributesOf(page.locator(tag));
        assert.deepEqual([theme, expand], ['candy', 'button']);
        assert.deepEqual(await pluginFiles(page), ['games/loader.js']);
      });
    }

    it('shows the warnings of the live game until the value is put right', async () => {
      const editor = await openEditor(wordpress, release);
      await editor.insert('Color Blocks');
      await editor.set('width', '<b>wide</b>');
      const warnings = editor.block.locator('.arcade-elements-warnings p');
      assert.match(await warnings.innerText(), /width="<b>wide<\/b>" is not valid/);
      await editor.set('width', '');
      await warnings.waitFor({ state: 'detached' });
      assert.doesNotMatch(await editor.content(), /width/);
    });

    it('takes a logo from the media library', async () => {
      const editor = await openEditor(wordpress, release);
      await editor.insert('Color Blocks');
      await editor.openPanels();
      await editor.sidebar.getByRole('button', { name: 'Choose a logo' }).click();
      const library = editor.page.locator('.media-modal');
      const file = await imageFile(editor.page, 'product', 100, 100);
      await editor.page.locator('.moxie-shim [type=file]').last().setInputFiles(file);
      await library.getByRole('button', { name: 'Select', exact: true }).click();
      await editor.block.locator('[part=logo] img').waitFor();
      const page = await wordpress.visit((await editor.publish()).link);
      assert.match(await page.locator('[part=logo] img').getAttribute('src'), /uploads.*product/);
    });

    it('keeps any text through saving, publishing and opening again', async () => {
      const editor = await openEditor(wordpress, release);
      await editor.insert('Color Blocks');
      await editor.openPanels();
      const values = { label: AWKWARD, board: 'RRB\nGGB\n\nYY\nYY' };
      for (const [attribute, value] of Object.entries(values)) await editor.set(attribute, value);
      const { link, id } = await editor.publish();

      const page = await wordpress.visit(link);
      assert.deepEqual(await attributesOf(page.locator('color-blocks')), values);
      const again = await openEditor(wordpress, release, id);
      assert.equal(await again.block.locator('color-blocks').getAttribute('label'), AWKWARD);
    });

    it('picks colours, and keeps the common settings on a change of game', async () => {
      const { id } = await wordpress.publish(
        block('color-blocks', { colors: 'red, blue', moves: '9' }),
      );
      const editor = await openEditor(wordpress, release, id);
      await editor.block.click();
      await editor.sidebar.getByLabel('Add a colour').click();
      await editor.sidebar.getByLabel('Colour 3').click();
      await editor.page.getByLabel('Hex color').fill('123456');
      await until(editor.block.locator('color-blocks'), ({ colors }) => colors.endsWith('#123456'));
      await editor.page.keyboard.press('Escape');

      await editor.set('game', 'fuzz-ball');
      await shown(editor.block.locator('fuzz-ball'));
      assert.equal(await editor.content(), block('fuzz-ball', { colors: 'red, blue, #123456' }));
    });

    it('can be played in the editor without changing the post or storing a score', async () => {
      const content = block('color-blocks', { mode: 'classic', board: 'RRRR/RRRR' });
      const { id } = await wordpress.publish(content);
      const editor = await openEditor(wordpress, release, id);
      const game = await shown(editor.block.locator('color-blocks'));
      await editor.block.click();
      assert.equal(await statusOf(game), 'ready');

      await game.evaluate((element) => element.focus());
      for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter'])
        await editor.page.keyboard.press(key);
      await until(game, ({ status, score }) => status === 'over' && score > 0);
      assert.equal(await editor.content(), content);
      const keys = await editor.page.evaluate(() => Object.keys(localStorage));
      assert.deepEqual(
        keys.filter((key) => key.includes('arcade')),
        [],
      );
    });

    it('turns a pasted snippet or shortcode into the block, and loses no caption', async () => {
      const editor = await openEditor(wordpress, release);
      const script = '<script defer src="/games/loader.js"></script>\n';
      const expected = block('fuzz-ball', { balls: '4', label: '[my] *game*' });
      const label = 'label="&#91;my&#93; *game*"';
      const tag = `<fuzz-ball balls="4" ${label}><a slot="fallback" href="/">Play</a></fuzz-ball>`;
      assert.equal(await editor.paste(script + tag), expected);
      assert.equal(
        await editor.paste('[fuzz-ball ball-count=4]'),
        block('fuzz-ball', { balls: '4' }),
      );
      const board = 'RRB\nGGB\n\nYY\nYY';
      assert.equal(
        await editor.paste(`[smoot-shooter board="${board}"]`),
        block('smoot-shooter', { board }),
      );
      for (const text of ['[fuzz-ball]Mine[/fuzz-ball]', `${script}<fuzz-ball>Mine</fuzz-ball>`]) {
        assert.match(await editor.paste(text), /fuzz-ball[\]>]Mine[[<]\/fuzz-ball/);
      }
    });

    it("speaks the Author's language, whatever its region", async () => {
      const editor = await openEditor(wordpress, release, undefined, { site_locale: 'de_CH' });
      await editor.insert('Arcade-Spiel');
      await editor.block.getByText('Wähle ein Spiel.').waitFor();
      await editor.block.getByRole('button', { name: /^Color Blocks Entferne/ }).click();
      await editor.sidebar.getByText('Erlaubt: 2 bis 9 CSS-Farben, etwa "tomato').waitFor();
      await editor.sidebar.getByLabel('Farbe 2').waitFor();
      await editor.control('Design').selectOption({ label: 'Dunkel' });
      assert.equal(await editor.content(), block('color-blocks', { theme: 'dark' }));
    });

    it('leaves a block from a newer plugin as it is, and says why', async () => {
      const content = block('color-blocks', { size: { wide: 4 } }, 2);
      const { id, link } = await wordpress.publish(content);
      const editor = await openEditor(wordpress, release, id);
      await editor.block.getByText('needs a newer Arcade Elements plugin').waitFor();
      assert.equal(await editor.content(), content);
      assert.equal(await (await wordpress.visit(link)).locator('color-blocks').count(), 0);
    });
  });
}
