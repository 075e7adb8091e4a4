import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { temporaryFolder } from '../support/folders.js';
import { serve, useSite, win } from '../support/pages.js';
import { buildDemo } from './build-demo.js';

const SUB_PATH = 'some/sub-path';

/** Has a character for every language that a snippet passes through. */
export const AWKWARD = `"Tom" & <b>Jo's</b> [x] {{ y }} {% z %} \`*a*\` &amp; #1 + 50% 🍋 \\`;

/** Like `useSite`, with the demo site built and served under a sub-path of another origin. */
export function useDemo() {
  const site = useSite();
  const folder = temporaryFolder({ after });
  let server;
  before(async () => {
    const [built, place] = [process.env.BUILT_DEMO, join(folder, SUB_PATH)];
    if (built) cpSync(built, place, { recursive: true });
    else buildDemo(place);
    server = await serve(folder);
    site.demo = `${server.origin}/${SUB_PATH}/`;
  });
  after(() => server?.close());

  site.openDemo = async (path, options) => {
    const page = await site.newPage({
      viewport: { width: 1200, height: 800 },
      permissions: ['clipboard-read', 'clipboard-write'],
      reducedMotion: 'reduce',
      ...options,
    });
    await page.goto(site.demo + path);
    return page;
  };
  site.openBuilder = (game, attributes = {}, options = {}) =>
    site.openDemo(`builder.html#${new URLSearchParams({ v: 1, game, ...attributes })}`, options);
  site.openQuickWin = ({ tag, quickWin }) =>
    site.openBuilder(tag, { ...quickWin.attributes, label: AWKWARD });
  return site;
}

/** Wins a game that `openQuickWin` set up, and checks that its label arrived intact. */
export async function play(scope, { tag, quickWin }) {
  const game = scope.locator(tag);
  await win(game, quickWin);
  const found = await game.evaluate(({ config, warnings }) => [config.label, warnings]);
  assert.deepEqual(found, [AWKWARD, []]);
}

export const openGroups = (page) =>
  page.locator('details').evaluateAll((all) => all.forEach((group) => (group.open = true)));

export const previewOf = (page) => page.frameLocator('[title=Preview]').locator('body > *');

export const fieldOf = (page, attribute) => page.locator(`[data-attribute="${attribute}"]`);

export const snippetOf = (page) => page.locator('#snippet').textContent();

export const problemsOf = async (page) =>
  (await page.locator('#problems p').allInnerTexts()).join('\n');

/** The builder's whole document. */
export const workOf = (page) => page.locator('builder-publisher').evaluate(({ work }) => work);

export const valuesOf = async (page) => (await workOf(page)).draft.values;

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

export const cellOf = (page, row, column) =>
  page.locator('.cells > div').nth(row).getByRole('button').nth(column);

/** Pastes into the builder's box from the clipboard, as an author does. */
export async function paste(page, text) {
  await page.locator('paste-box details').evaluate((details) => (details.open = true));
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.getByLabel('Tag to edit').selectText();
  await page.keyboard.press('ControlOrMeta+V');
}

export async function chooseFormat(page, format) {
  await page.locator('.other-ways').evaluate((details) => (details.open = true));
  // One that the builder chose by itself is checked already, and would not stay.
  const radio = page.locator(`.formats [value=${format}]`);
  await ((await radio.isChecked()) ? radio.dispatchEvent('change') : radio.check());
}

/** Presses the builder's Copy button, and returns what is then on the clipboard. */
export async function copy(page, format) {
  if (format) await chooseFormat(page, format);
  await page.getByRole('button', { name: /^Copy/ }).click();
  await page.getByText('Copied.').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Clicks something in the builder's last part, and returns the download that it starts. */
export async function download(page, name) {
  await page.locator('.other-ways').evaluate((details) => (details.open = true));
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('#publish').getByText(name, { exact: true }).click(),
  ]);
  return file;
}
