import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readCatalogue } from '../../scripts/catalogue.js';
import { games, PHONE, shown, until, useSite, win } from '../support/pages.js';
import { openEditor } from './support/editor.js';
import { RELEASES } from './support/releases.js';
import { attributesOf, pluginFiles, useWordPress } from './support/site.js';

const site = useSite();
const catalogue = await readCatalogue();

for (const release of RELEASES) {
  describe(`the block in ${release.name}`, () => {
    const wordpress = useWordPress(site, release);

    for (const [index, { tag, quickWin }] of games.entries()) {
      const { name, settings } = catalogue[index];

      it(`lets an Author set up and publish ${name}, which a visitor wins on a phone`, async () => {
        const editor = await openEditor(wordpress, release);
        await editor.insert('Arcade game');
        await editor.block.getByRole('button', { name }).click();
        const preview = await shown(editor.block.locator(tag));

        await editor.openPanels();
        for (const { attribute } of settings) await editor.control(attribute).waitFor();
        const chosen = { ...quickWin.attributes, theme: 'candy' };
        for (const [attribute, value] of Object.entries(chosen)) await editor.set(attribute, value);
        await until(preview, (element) => element.config.theme === 'candy');

        const page = await wordpress.visit((await editor.publish()).link, PHONE);
        await win(page.locator(tag), quickWin, { touch: true });
        assert.equal((await attributesOf(page.locator(tag))).theme, 'candy');
        assert.deepEqual(await pluginFiles(page), [`games/${tag}.js`]);
      });
    }
  });
}
