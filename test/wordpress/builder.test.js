// The site's builder writes two snippets for WordPress. Each is published, and played by a visitor.
import { describe, it } from 'node:test';
import { copy, play, useDemo } from '../sites/support.js';
import { games } from '../support/pages.js';
import { RELEASES } from './support/releases.js';
import { useWordPress } from './support/site.js';

const site = useDemo();

describe("the builder's snippets in WordPress", () => {
  const wordpress = useWordPress(site, RELEASES[0]);
  const [game] = games;
  const snippet = async (format) => copy(await site.openQuickWin(game), format);

  it("plays from an Author's shortcode", async () => {
    const { link } = await wordpress.publish(await snippet('wordpress'));
    await play(await wordpress.visit(link), game);
  });

  it("plays from an administrator's Custom HTML block, with the game inside", async () => {
    const content = `<!-- wp:html -->${await snippet('inline')}<!-- /wp:html -->`;
    const { link } = await wordpress.publish(content, { user: 'admin' });
    const page = await wordpress.pageFor();
    // The plugin would otherwise supply the script that the snippet must bring itself.
    await page.route(/plugins\/arcade-elements\//, (route) => route.fulfill({ body: '' }));
    await page.goto(link);
    await play(page, game);
  });
});
