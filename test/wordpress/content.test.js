// What a post's shortcodes, raw tags and blocks become for a visitor.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, it } from 'node:test';
import { languages } from '../../scripts/project.js';
import { fallbackStyle, writeStyle } from '../../src/platforms/space.ts';
import { SCREENS } from '../sites/shifts.js';
import { TAGS } from '../support/gallery.js';
import { games, markup, partsIn, shown, useSite, win } from '../support/pages.js';
import { RELEASES } from './support/releases.js';
import {
  attributesOf,
  AWKWARD,
  block,
  pluginFiles,
  shortcode,
  useWordPress,
} from './support/site.js';

const site = useSite();

const htmlBlock = (html) => `<!-- wp:html -->${html}<!-- /wp:html -->`;
const WAYS = { block, shortcode, 'raw tag': (...game) => htmlBlock(markup(...game)) };

/** The languages that were fetched to show the page's game. */
async function languagesIn(page) {
  await shown(page.locator(TAGS));
  return (await partsIn(page)).filter((part) => languages.includes(part));
}

for (const release of RELEASES) {
  describe(`an Author's post in ${release.name}`, () => {
    const wordpress = useWordPress(site, release);
    const view = async (content, options) =>
      wordpress.visit((await wordpress.publish(content)).link, options);

    it('plays every game from its shortcode and from its raw tag', async () => {
      for (const write of [WAYS.shortcode, WAYS['raw tag']]) {
        const all = games.map(({ tag, quickWin }) => write(tag, quickWin.attributes));
        const page = await view(all.join('\n\n'));
        for (const { tag, quickWin } of games) await win(page.locator(tag), quickWin);
      }
    });

    it('reads a shortcode as people type it', async () => {
      const entities = AWKWARD.replace(/["&<>[\]\\]/g, (mark) => `&#${mark.charCodeAt(0)};`);
      const cases = [
        ['BALLS=4 Half_Lines symbols', { balls: '4', 'half-lines': '', symbols: '' }],
        [
          'colours=“red, light blue” label=‘It’s on’',
          { colors: 'red, light blue', label: 'It’s on' },
        ],
        ['colors=red, blue cols = 20 /', { colors: 'red, blue', columns: '20' }],
        ['size=”10×10″&nbsp;seed="a"lives="2"', { size: '10×10', seed: 'a', lives: '2' }],
        ['label="Say "hi"!" seed=\'C:\\new\'', { label: 'Say "hi"!', seed: 'C:\\new' }],
        ['label="" seed="a&#10;b"', { label: '', seed: 'a\nb' }],
        ['label="pasted &amp;#34;twice&amp;#34;"', { label: 'pasted "twice"' }],
        ['goal-url="<a href="/won">/won?a&amp;b</a>"', { 'goal-url': '/won?a&b' }],
        [`label="${entities}"`, { label: AWKWARD }],
      ];
      const page = await view(cases.map(([typed]) => `[fuzz-ball ${typed}]`).join('\n\n'));
      assert.deepEqual(
        await Promise.all((await page.locator('fuzz-ball').all()).map(attributesOf)),
        cases.map(([, meant]) => meant),
      );
    });

    it('keeps the lines of a board, wherever WordPress adds paragraphs', async () => {
      const board = 'RRB\nGGB\n\nYY\nYY';
      const typed = `[smoot-shooter board="${board}"\nseed="x"]`;
      const paragraphs = typed
        .split('\n\n')
        .map(
          (lines) =>
            `<!-- wp:paragraph -->\n<p>${lines.replaceAll('\n', '<br>')}</p>\n<!-- /wp:paragraph -->`,
        );
      for (const content of [
        typed,
        typed.replaceAll('\n', '\r\n'),
        `<!-- wp:shortcode -->\n${typed}\n<!-- /wp:shortcode -->`,
        paragraphs.join('\n\n'),
        markup('smoot-shooter', { board, seed: 'x' }),
      ]) {
        const game = (await view(content)).locator('smoot-shooter');
        assert.deepEqual(await attributesOf(game), { board, seed: 'x' }, content);
      }
    });

    it('writes ASCII, and so plays on a site that is not UTF-8', async () => {
      const sites = {
        Shift_JIS: '春の祭',
        GBK: '春节快乐',
        'windows-1252': 'Café €5',
        'UTF-8': 'é€🍋',
      };
      for (const [charset, label] of Object.entries(sites)) {
        const { link } = await wordpress.publish(`[fuzz-ball label=“${label}” lang=ja]`);
        const page = await wordpress.pageFor(undefined, { cookies: { site_charset: charset } });
        const sent = (await (await page.goto(link)).body()).toString('latin1');
        assert.equal(await page.evaluate(() => document.characterSet), charset);
        assert.match(sent, /<fuzz-ball \p{ASCII}*?<\/fuzz-ball>/u);
        const game = await shown(page.locator('fuzz-ball'));
        assert.equal(await game.getAttribute('label'), label);
        await game.getByRole('button', { name: '設定' }).first().waitFor();
      }
    });

    it('shows a caption, and leaves an escaped shortcode as text', async () => {
      const page = await view('[fuzz-ball]Beat <b>me</b>[/fuzz-ball]\n\n[[color-blocks]]');
      await (await shown(page.locator('fuzz-ball'))).locator('b', { hasText: 'me' }).waitFor();
      await page.getByText('[color-blocks]', { exact: true }).waitFor();
      assert.equal(await page.locator(TAGS).count(), 1);
    });

    it('gives a caption to its own shortcode, and not to an earlier one', async () => {
      const page = await view('[fuzz-ball balls=2]\n\nBetween\n\n[fuzz-ball]Mine[/fuzz-ball]');
      const [first, second] = await page.locator('fuzz-ball').all();
      assert.deepEqual(await attributesOf(first), { balls: '2' });
      assert.doesNotMatch(await first.textContent(), /Between|Mine/);
      assert.match(await second.textContent(), /Mine/);
    });

    it('shows a post, and its excerpt, whose shortcode has thousands of slashes', async () => {
      const label = 'abc/'.repeat(15_000);
      const { id, link } = await wordpress.publish(`Before\n\n[fuzz-ball label="${label}" /]`);
      const page = await wordpress.visit(link, { javaScriptEnabled: false });
      assert.ok((await page.locator('fuzz-ball').getAttribute('label')) === label);
      const post = await (await page.request.get(`/?rest_route=/wp/v2/posts/${id}`)).json();
      assert.equal(post.excerpt.rendered.trim(), '<p>Before</p>');
    });

    it('points out a misspelt setting in the preview, and not to visitors', async () => {
      const content = '[fuzz-ball bals="4"]';
      const { id } = await wordpress.publish(content, { status: 'draft' });
      const preview = await wordpress.pageFor('author');
      await preview.goto(`/?p=${id}&preview=true`);
      assert.match(await preview.getByRole('note').innerText(), /no setting called bals.* balls,/);
      assert.equal(await (await view(content)).getByRole('note').count(), 0);
    });

    for (const [way, write] of Object.entries(WAYS)) {
      it(`lets only settings, class, id and style through a ${way}`, async () => {
        const allowed = { balls: '4', class: 'wide', id: 'mine' };
        const refused = { onclick: 'void 0', 'data-x': '1', is: 'x-y', slot: 'x', moves: '3' };
        const style = 'color:red;behavior:url(x)';
        const page = await view(write('fuzz-ball', { ...allowed, ...refused, style }));
        const game = await shown(page.locator('fuzz-ball'));
        assert.deepEqual(await attributesOf(game), { ...allowed, style: 'color:red' });
      });

      it(`keeps any kind of colour in the style of a ${way}`, async () => {
        const kept = [
          '--arcade-accent:rgb(1 2 3 / 50%)',
          '--arcade-text:color-mix(in srgb, oklch(0.7 0.1 200), hsl(9, 9%, 9%))',
          'border:1px solid rgba(0, 0, 0, 0.5)',
        ].join(';');
        const style = `${kept};color:rgb(other(1));position-try:rgb(1 2 3)`;
        const game = (await view(write('fuzz-ball', { style }))).locator('fuzz-ball');
        assert.equal(await game.getAttribute('style'), kept);
      });

      it(`turns a ${way} into a link in the feed`, async () => {
        const { id, link } = await wordpress.publish(write('fuzz-ball', { label: 'Tom & Jo' }));
        const { request } = await wordpress.pageFor();
        for (const feed of ['rss2', 'atom']) {
          const xml = await (await request.get(`/?feed=${feed}&p=${id}&withoutcomments=1`)).text();
          assert.deepEqual(xml.match(/<a .*?<\/a>/g), [`<a href="${link}">Play Tom &amp; Jo</a>`]);
          assert.doesNotMatch(xml, /fuzz-ball|<script/);
        }
      });
    }

    it("leaves the filter on other styles as it is, but for the games' own properties", async () => {
      const style = '--arcade-accent:rgb(1 2 3);color:rgb(1 2 3)';
      const page = await view(htmlBlock(`<div id="around" style="${style}">[fuzz-ball]</div>`));
      assert.equal(await page.locator('#around').getAttribute('style'), style.split(';')[0]);
    });

    it("keeps the builder's fallback, whatever its element", async () => {
      const style = writeStyle(fallbackStyle({ aspect: 1.5, width: null, height: null }));
      const fallback = `<span slot="fallback" style="${style}">Fuzz Ball</span>`;
      const page = await view(htmlBlock(`<fuzz-ball>${fallback}</fuzz-ball>`));
      assert.equal(await page.locator('fuzz-ball').innerHTML(), fallback);
    });

    it('keeps the slot of a fallback link, and closes a self-closed tag', async () => {
      const links = '<a slot="fallback" href="/">Play</a><a slot="other" href="/">More</a>';
      const page = await view(
        htmlBlock(`<color-blocks size="4" /><p>After</p><fuzz-ball>${links}</fuzz-ball>`),
      );
      assert.equal(await page.locator('color-blocks').innerHTML(), '');
      assert.equal(await page.locator('fuzz-ball').innerHTML(), links.replace(' slot="other"', ''));
    });

    it('holds the place of a game with a link until its script runs', async () => {
      const caps = [{}, { width: '300' }, { height: '50%' }, { width: '80%', height: '400 PX' }];
      const placed = [
        ...games.map(({ tag }, index) => block(tag, caps[index] ?? {})),
        block('color-blocks', { size: 'auto' }),
        block('smoot-shooter', { size: 'auto', seed: 'x', height: '80%' }),
        '[fuzz-ball board-size=" Auto"]',
        '[color-blocks size=auto cols=12]',
      ];
      const { link } = await wordpress.publish(placed.join('\n\n'));
      for (const screen of SCREENS) {
        const waiting = await wordpress.visit(link, { ...screen, javaScriptEnabled: false });
        const loaded = await wordpress.visit(link, screen);
        for (const [index, written] of placed.entries()) {
          const before = await waiting
            .locator(TAGS)
            .nth(index)
            .locator(`a[href="${link}"]`)
            .boundingBox();
          const after = await (await shown(loaded.locator(TAGS).nth(index))).boundingBox();
          assert.ok(
            Math.abs(after.height - before.height) < 2,
            `${written} at ${screen.viewport.width} px: ${before.height} became ${after.height}`,
          );
        }
      }
    });

    it('adds the loader once, and not where there is no game', async () => {
      const twice = Object.values(WAYS).map((write) => write('color-blocks', {}));
      const page = await view(twice.join('\n\n'));
      assert.deepEqual(await pluginFiles(page), ['games/loader.js']);
      assert.equal((await page.content()).split('arcade-elements.loader.js').length, 2);
      assert.deepEqual(await pluginFiles(await view('About &lt;fuzz-ball&gt;')), []);
      const excerpts = await wordpress.visit('/?s=game');
      await excerpts.getByRole('link', { name: 'A game' }).first().waitFor();
      assert.deepEqual(await pluginFiles(excerpts), []);
    });

    it('has what a game with a server needs', async () => {
      const page = await view(block('color-blocks', { server: site.origin }));
      const game = await shown(page.locator('color-blocks'));
      assert.ok((await partsIn(page)).includes('online'));
      assert.deepEqual(await game.evaluate(({ warnings }) => warnings), []);
    });

    it('plays when an optimiser has joined the loader into a file of its own', async () => {
      const [{ tag, quickWin }] = games;
      const page = await view(block(tag, quickWin.attributes), { cookies: { join_scripts: 'on' } });
      await win(page.locator(tag), quickWin);
      assert.equal(await page.locator('script[src*="joined.js"]').count(), 1);
      assert.deepEqual(await pluginFiles(page), []);
    });

    it('defers the loader, and versions it by its content', async () => {
      const page = await view('[fuzz-ball lang=de]');
      const scripts = await page
        .locator('script[src*="plugins/arcade-elements"]')
        .evaluateAll((all) => all.map(({ defer, src }) => ({ defer, src })));
      assert.equal(scripts.length, 1);
      for (const { defer, src } of scripts) {
        const hash = createHash('sha256').update(await (await page.request.get(src)).body());
        assert.deepEqual([defer, src.split('?ver=')[1]], [true, hash.digest('hex').slice(0, 12)]);
      }
    });

    it("writes its link in the site's language, and never Simplified Chinese for Traditional", async () => {
      const { link } = await wordpress.publish('[fuzz-ball]');
      const cases = [
        ['de_AT', 'Fuzz Ball spielen', 'de'],
        ['zh_CN', '玩围住绒球', 'zh'],
        ['zh_TW', 'Fuzz Ball'],
        ['zh_HK', 'Fuzz Ball'],
      ];
      for (const [site_locale, text, ...fetched] of cases) {
        const page = await wordpress.visit(link, { cookies: { site_locale } });
        assert.equal(await page.locator('fuzz-ball > a').textContent(), text);
        assert.deepEqual(await languagesIn(page), fetched);
      }
      const own = await view('[fuzz-ball lang="zh-Hant"]', { cookies: { site_locale: 'zh_CN' } });
      assert.deepEqual(await languagesIn(own), []);
    });

    it("loads the site's language, or a game's own", async () => {
      for (const page of [
        await view('[fuzz-ball]', { cookies: { site_locale: 'de_CH' } }),
        await view('[fuzz-ball lang="de"]'),
        await view('<fuzz-ball lang="DE-at"></fuzz-ball>'),
      ]) {
        assert.deepEqual(await languagesIn(page), ['de']);
        assert.match(await page.locator('fuzz-ball [part~="play"]').innerText(), /Spielen/);
      }
      const unknown = await view('[fuzz-ball]', { cookies: { site_locale: 'fi' } });
      assert.deepEqual(await languagesIn(unknown), []);
    });

    it("keeps raw tags through the classic editor's visual mode", async () => {
      const tags = [
        '<color-blocks></color-blocks>',
        '<fuzz-ball balls="4" half-lines="off" class="wide"></fuzz-ball>',
        '<zuma-spiral seed="x"><a href="/" slot="fallback">Play</a></zuma-spiral>',
        '<bubble-stack><span slot="fallback">Bubbles</span></bubble-stack>',
      ];
      const { id, link } = await wordpress.publish(['Before', ...tags].join('\n\n'));
      const editor = await wordpress.pageFor('author', { cookies: { classic_editor: 'on' } });
      await editor.goto(`/wp-admin/post.php?action=edit&post=${id}`);
      const visual = editor.frameLocator('#content_ifr');
      await visual.locator('color-blocks').waitFor();
      await visual.getByText('Before').click();
      await editor.keyboard.type(' and after');
      await editor.getByRole('button', { name: 'Update' }).click();
      await editor.getByText('Post updated.').waitFor();

      const page = await wordpress.visit(link);
      await page.getByText('Before and after').waitFor();
      const found = page.locator('color-blocks, fuzz-ball, zuma-spiral, bubble-stack');
      const nodesOf = (html) => html.map((text) => text.split(/[ >]/).sort());
      assert.deepEqual(
        nodesOf(await found.evaluateAll((all) => all.map((game) => game.outerHTML))),
        nodesOf(tags),
      );
      await shown(found.first());
    });
  });
}
