// Has an Author save blocks with the release's plugin.
import { after, describe, it } from 'node:test';
import { fromRelease, pin } from './checkout.js';
import { AUTHORED } from './settings.js';

const { readCatalogue } = await fromRelease('scripts/catalogue.js');
const { useSite } = await fromRelease('test/support/pages.js');
const { openEditor } = await fromRelease('test/wordpress/support/editor.js');
const { RELEASES } = await fromRelease('test/wordpress/support/releases.js');
const { attributesOf, useWordPress } = await fromRelease('test/wordpress/support/site.js');

const catalogue = await readCatalogue();
const site = useSite();
const blocks = [];
after(() => pin('blocks', blocks));

describe('blocks', () => {
  const wordpress = useWordPress(site, RELEASES[0]);
  for (const { tag, name } of catalogue) {
    it(tag, async () => {
      const editor = await openEditor(wordpress, RELEASES[0]);
      await editor.insert(name);
      await editor.openPanels();
      for (const setting of Object.entries(AUTHORED[tag])) await editor.set(...setting);
      const { link } = await editor.publish();
      const attributes = await attributesOf((await wordpress.visit(link)).locator(tag));
      blocks.push({ tag, content: await editor.content(), attributes });
    });
  }
});
