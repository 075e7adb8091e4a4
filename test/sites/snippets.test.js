// Each snippet goes from the builder's Copy button to where an author would put it, and is played.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import ts from 'typescript';
import { classicScript } from '../../scripts/bundle.js';
import { inRoot } from '../../scripts/project.js';
import { findProgram, installDebian } from '../../scripts/system.js';
import { documentOf, games, PHONE, serve } from '../support/pages.js';
import {
  AWKWARD,
  copy,
  download,
  measureJump,
  play,
  previewOf,
  temporaryFolder,
  useDemo,
  WATCH_SHIFTS,
} from './support.js';

const site = useDemo();

function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

const unzipped = async (file) => unzipSync(readFileSync(await file.path()));

function assertStill({ pixels, shift }) {
  assert.ok(pixels < 1, `the text below moved ${pixels}px`);
  assert.ok(shift < 0.01, `the layout shift was ${shift}`);
}

describe('a snippet in a blank page', () => {
  for (const game of games) {
    it(`plays ${game.tag} as HTML, and with the game inside`, async () => {
      const builder = await site.openQuickWin(game);
      const [hosted, inline] = [await copy(builder, 'html'), await copy(builder, 'inline')];
      await play(await site.open(hosted, { head: '' }), game);
      assert.doesNotMatch(inline, /127\.0\.0\.1/);
      assert.doesNotMatch(/<script>(.*)<\/script>/s.exec(inline)[1], /[<>&[\]\n]|\{[{%]/);
      await play(await site.open(inline, { head: '' }), game);
    });

    it(`keeps the page still when ${game.tag} arrives`, async () => {
      const cases = [
        [{}, PHONE],
        [{}, { viewport: { width: 1200, height: 700 } }],
        [{ ...game.quickWin.attributes, width: '60%' }, {}],
        [{ height: '300' }, PHONE],
      ];
      const builder = await site.openBuilder(game.tag);
      for (const [index, [attributes, device]] of cases.entries()) {
        await builder.goto(
          `${site.demo}builder.html#${new URLSearchParams({ game: game.tag, ...attributes })}`,
        );
        const body = `<p>Before.</p>${await copy(builder, 'html')}<p>The end.</p>`;
        const address = site.add(`/still-${index}.html`, documentOf(body, WATCH_SHIFTS));
        assertStill(await measureJump(await site.newPage(device), address, game.tag));
      }
    });
  }

  const [game] = games;

  it('plays as an iframe', async () => {
    const page = await site.open(await copy(await site.openQuickWin(game), 'iframe'), { head: '' });
    await play(page.frameLocator('iframe'), game);
  });

  it('plays as a plain link', async () => {
    const page = await site.newPage();
    await page.goto(await copy(await site.openQuickWin(game), 'link'));
    await play(page, game);
    assert.equal(await page.title(), AWKWARD);
  });

  it('plays from its fallback link where the script is removed', async () => {
    const snippet = await copy(await site.openQuickWin(game), 'html');
    const page = await site.open(snippet.replace(/<script.*/, ''), { head: '' });
    await page.getByRole('link', { name: `Play ${AWKWARD}` }).click();
    await page.waitForURL(/embed\.html/);
    await play(page, game);
  });

  it('brings the language that it was given', async () => {
    const builder = await site.openBuilder(game.tag, { lang: 'de' });
    const speaksGerman = (scope) => scope.locator('[part=frame][lang=de]').waitFor();
    await speaksGerman(previewOf(builder));
    for (const format of ['html', 'inline', 'iframe']) {
      const page = await site.open(await copy(builder, format), { head: '' });
      await speaksGerman(format === 'iframe' ? page.frameLocator('iframe') : page);
    }
  });

  it('plays as JSX in React', async () => {
    const snippet = await copy(await site.openQuickWin(game), 'jsx');
    const app = ts.transpile(`mount(${snippet})`, { jsx: ts.JsxEmit.React });
    site.add('/app.js', `${await classicScript('test/sites/react.js')};${app}`);
    await play(
      await site.open('<main></main>', { head: '<script defer src="/app.js"></script>' }),
      game,
    );
  });

  it('plays offline as a downloaded page', async (test) => {
    const path = join(temporaryFolder(test), 'game.html');
    await (await download(await site.openQuickWin(game), 'Download as one page')).saveAs(path);
    const page = await site.newPage({ offline: true });
    await page.goto(pathToFileURL(path).href);
    await play(page, game);
  });
});

describe('a post from a site generator', () => {
  const layout = (content) => documentOf(content, WATCH_SHIFTS).replace('/blank.svg', 'data:,');
  const post = (snippet) => `Some *words* first.\n\n${snippet}\n\nThe end.\n`;

  async function copyAll(format, prepare = () => {}) {
    const posts = {};
    for (const game of games) {
      const builder = await site.openQuickWin(game);
      await prepare(builder);
      posts[game.tag] = post(await copy(builder, format));
      await builder.close();
    }
    return posts;
  }

  async function visitAll(test, folder, subPath) {
    const server = await serve(folder);
    test.after(() => server.close());
    for (const game of games) {
      const page = await site.newPage();
      assertStill(await measureJump(page, `${server.origin}${subPath}${game.tag}/`, game.tag));
      await play(page, game);
      await page.close();
    }
  }

  async function hugoSite(test, posts) {
    assert.ok(findProgram('hugo') || installDebian('hugo'), 'This test needs Hugo.');
    const folder = temporaryFolder(test);
    const builder = await site.openBuilder(games[0].tag, { as: 'hugo' });
    writeFiles(folder, {
      ...(await unzipped(await download(builder, 'Download for Hugo'))),
      'config.toml': 'baseURL = "/blog/"\ndisableKinds = ["home", "taxonomy", "term", "rss"]',
      'layouts/_default/single.html': layout('{{ .Content }}'),
    });
    for (const [name, text] of Object.entries(posts))
      writeFiles(folder, { [`content/${name}.md`]: `---\ntitle: Post\n---\n${text}` });
    const run = () =>
      execFileSync('hugo', ['-d', 'public/blog'], { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
    return { run, output: join(folder, 'public') };
  }

  it('plays every game when built by Hugo', async (test) => {
    const { run, output } = await hugoSite(test, await copyAll('hugo'));
    assert.doesNotMatch(run(), /WARN/);
    await visitAll(test, output, '/blog/');
  });

  it('gets only known attributes from Hugo, which names the others', async (test) => {
    const [{ tag }] = games;
    const typed = `{{< arcade game="${tag}" goal=50 menu=false onclick="x()" >}}\n\n{{< arcade ${tag} >}}\n\n{{< arcade game=${tag} lang="pt-BR" >}}`;
    const { run, output } = await hugoSite(test, { typed });
    assert.match(run(), /typed\.md.*"onclick" is not an attribute/);
    const html = readFileSync(join(output, 'blog/typed/index.html'), 'utf8');
    assert.deepEqual(html.match(new RegExp(`<${tag}.*?>`, 'g')), [
      `<${tag} goal="50" menu="false">`,
      `<${tag}>`,
      `<${tag} lang="pt-BR">`,
    ]);
    assert.doesNotMatch(html, /onclick/);
    assert.ok(html.includes('src="/blog/arcade-elements/locales/pt.js"'));
  });

  it('is refused by Hugo when it names no real game', async (test) => {
    const { run } = await hugoSite(test, { typed: '{{< arcade game="pong" >}}' });
    assert.throws(run, ({ stdout, stderr }) =>
      /typed\.md.*no game called "pong"/.test(stdout + stderr),
    );
  });

  it('plays every game when built by Eleventy', async (test) => {
    const folder = temporaryFolder(test);
    const builder = await site.openBuilder(games[0].tag);
    writeFiles(folder, {
      ...(await unzipped(await download(builder, 'Download the files'))),
      '_includes/post.liquid': layout('{{ content }}'),
      'eleventy.config.mjs': `export default (config) => {
        config.addPassthroughCopy('arcade-elements');
        config.ignores.add('arcade-elements');
      };`,
    });
    const posts = await copyAll('html', (page) => page.locator('#host').fill('/arcade-elements'));
    for (const [tag, text] of Object.entries(posts))
      writeFiles(folder, { [`${tag}.md`]: `---\nlayout: post\n---\n${text}` });
    execFileSync(process.execPath, [inRoot('node_modules/@11ty/eleventy/cmd.cjs')], {
      cwd: folder,
    });
    await visitAll(test, join(folder, '_site'), '/');
  });
});
