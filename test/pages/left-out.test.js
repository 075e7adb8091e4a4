// A feature is one folder and one line, so the rest must build and play without them.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inRoot } from '../../scripts/project.js';
import { press } from '../support/coming-back.js';
import { copyOfProject } from '../support/folders.js';
import { blocks } from '../support/loader.js';
import { markup, serve, statusOf, useSite, win } from '../support/pages.js';

const site = useSite();

const features = readdirSync(inRoot('src/features'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'common')
  .map(({ name }) => name);

/** Asks for every feature that needs no server. */
const EVERYTHING = {
  ...blocks.quickWin.attributes,
  seed: 'daily',
  goal: 1,
  'goal-text': 'Yours',
  'win-text': 'Well done',
  pairs: 'one = eins; two = zwei; three = drei; four = vier',
  background: 'teal',
};

const folder = copyOfProject({ after });
// One process makes every build, since loading the tools takes longer than using them.
const { loaderFiles } = await import(pathToFileURL(join(folder, 'scripts/loader.js')));
// A process reads the source's names once. Those of the whole hold for any part of it.
await (await import(pathToFileURL(join(folder, 'scripts/bundle.js')))).gamePlugins();

/** Returns the files for `serve`. */
async function buildWithout(feature) {
  const copy = join(folder, 'src/features');
  cpSync(inRoot('src/features'), copy, { recursive: true });
  rmSync(join(copy, feature), { recursive: true });
  const list = join(copy, 'list.ts');
  const lines = readFileSync(list, 'utf8').split('\n');
  writeFileSync(
    list,
    lines.filter((line) => !new RegExp(`\\b${feature}\\b`).test(line)).join('\n'),
  );
  // Minifying is most of a build's time, and the other page tests run what it makes.
  const files = await loaderFiles({ minify: false });
  return new Map(Object.entries(files).map(([path, body]) => [`/${path}`, { body }]));
}

describe('a build with one feature left out', () => {
  for (const feature of features) {
    it(`plays to the end, and again, without ${feature}`, async (t) => {
      const files = await serve(folder, await buildWithout(feature));
      t.after(files.close);
      const head = `<script src="${files.origin}/loader.js"></script>`;
      const game = (await site.open(markup(blocks.tag, EVERYTHING), { head })).locator(blocks.tag);
      await win(game, blocks.quickWin);
      await game.locator('[part~=leaders]').waitFor();
      await press(game, 'play');
      assert.equal(await statusOf(game), 'playing');
    });
  }
});
