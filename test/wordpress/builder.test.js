// The site's builder writes two snippets for WordPress. Each is published, and played by a visitor.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertCampaign, openCampaign } from '../sites/campaign.js';
import { copy, play, useDemo, valuesOf } from '../sites/support.js';
import { games } from '../support/pages.js';
import { RELEASES } from './support/releases.js';
import { block, useWordPress } from './support/site.js';

const site = useDemo();

describe("the builder's snippets in WordPress", () => {
  const wordpress = useWordPress(site, RELEASES[0]);
  const [game] = games;
  const snippet = async (format) => copy(await site.openQuickWin(game), format);

  it("plays from an Author's shortcode", async () => {
    const { link } = await wordpress.publish(await snippet('wordpress'));
    await play(await wordpress.visit(link), game);
  });

  it("shows an Author's campaign with packed images, as a shortcode, a tag and a block", async () => {
    const { page, config } = await openCampaign(site);
    const shortcode = await copy(page, 'wordpress');
    assert.equal(shortcode.includes('/'), false, 'a larger one would blank the post');
    const tag = `<!-- wp:html -->${(await copy(page, 'html')).split('\n')[1]}<!-- /wp:html -->`;
    for (const content of [shortcode, tag, block('fuzz-ball', await valuesOf(page))]) {
      const { link } = await wordpress.publish(content);
      await assertCampaign(await wordpress.visit(link), config);
    }
  });

  it("keeps an administrator's form in its slot, inside a shortcode", async () => {
    const form = '<form slot="start"><input aria-label="Mail"></form>';
    const content = `<!-- wp:shortcode -->[fuzz-ball]${form}[/fuzz-ball]<!-- /wp:shortcode -->`;
    const { link } = await wordpress.publish(content, { user: 'admin' });
    const page = await wordpress.visit(link);
    await page.locator('[part=card]').waitFor();
    await page.locator('fuzz-ball > form').getByLabel('Mail').fill('a');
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
