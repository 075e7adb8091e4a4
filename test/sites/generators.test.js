// The builder's snippets and downloads go through Hugo and Eleventy, and are played.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { unzipSync } from 'fflate';
import { inRoot } from '../../scripts/project.js';
import { findProgram, installDebian } from '../../scripts/system.js';
import { temporaryFolder } from '../support/folders.js';
import { documentOf, games, serve } from '../support/pages.js';
import { assertStill, WATCH_SHIFTS } from './shifts.js';
import { copy, download, play, useDemo } from './support.js';

const site = useDemo();

function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

const unzipped = async (file) => unzipSync(readFileSync(await file.path()));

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
      await assertStill(page, `${server.origin}${subPath}${game.tag}/`, game.tag);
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

  it('holds the place of a game with a width or a height in Hugo', async (test) => {
    const [{ tag }] = games;
    const caps = ['width=300', 'height="50%"', 'width="40%" height="400 PX"', 'width="wide"'];
    const posts = caps.map((cap, index) => [index, post(`{{< arcade game=${tag} ${cap} >}}`)]);
    const { run, output } = await hugoSite(test, Object.fromEntries(posts));
    run();
    const server = await serve(output);
    test.after(() => server.close());
    for (const [name] of posts)
      await assertStill(await site.newPage(), `${server.origin}/blog/${name}/`, tag);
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
