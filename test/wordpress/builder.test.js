// The site's builder writes two snippets for WordPress. Each is published, and played by a visitor.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertCampaign, openCampaign } from '../sites/campaign.js';
import { copy, play, useDemo, valuesOf } from '../sites/support.js';
import { games, win } from '../support/pages.js';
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

  it("fills the score into the builder's sign-up form, from a Custom HTML block", async () => {
    const form = { to: 'wordpress', 'form-action': '/join', 'form-fields': 'name,consent,score' };
    const builder = await site.openBuilder(game.tag, { ...game.quickWin.attributes, ...form });
    await builder.locator('.steps').getByText('Custom HTML').waitFor();
    const content = `<!-- wp:html -->${await copy(builder)}<!-- /wp:html -->`;
    const page = await wordpress.visit((await wordpress.publish(content, { user: 'admin' })).link);
    const score = await win(page.locator(game.tag), game.quickWin);
    await page.locator(`${game.tag} > form`).getByLabel('Get our news').fill('a@example.com');
    assert.equal(await page.locator('[name=arcade-score]').inputValue(), String(score));
  });

  it("plays an Author's snippet with the game inside, and shows none of its code", async () => {
    const content = `<!-- wp:html -->${await snippet('inline')}<!-- /wp:html -->`;
    const page = await wordpress.visit((await wordpress.publish(content)).link);
    assert.equal((await page.locator('body').innerText()).includes('atob('), false);
    await play(page, game);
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
