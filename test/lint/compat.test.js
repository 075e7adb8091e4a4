// Lints faulty code with the project's own configuration, as if it were in the project's files.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { inRoot, packageJson, root } from '../../scripts/project.js';

// In CI the parser would otherwise read each file from disk, and not the text that it is given.
const parserOptions = { disallowAutomaticSingleRunInference: true };
const eslint = new ESLint({ cwd: root, overrideConfig: { languageOptions: { parserOptions } } });

/** Types are known only for a file that exists. */
const scriptIn = (folder) =>
  `${folder}/${readdirSync(inRoot(folder), { recursive: true }).find((file) => /^[^.]+\.ts$/.test(file))}`;
const [WIDGET, DEMO] = ['src/shell', 'demo'].map(scriptIn);

async function faultsIn(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.filter(({ ruleId, fatal }) => fatal || ruleId?.startsWith('compat/'));
}

const said = async (...given) => (await faultsIn(...given)).map(({ message }) => message).join(' ');

describe('the lint of scripts', () => {
  const TOO_NEW = {
    '[1].with(0, 2)': /^with is missing from Firefox 113\.$/,
    '[1].toSpliced(0, 1)': /^toSpliced is missing from Firefox 113\.$/,
    '([1, 2] as const).toSorted()': /^toSorted .* Firefox 113/,
    '([] as readonly string[] | undefined)?.toReversed()': /^toReversed .* Firefox 113/,
    'new Uint8Array(1).with(0, 1)': /^with .* Firefox 113/,
    'new Intl.Segmenter()': /^Segmenter .* Firefox 113/,
    'URL.canParse("")': /^canParse .* Chrome 111/,
    'AbortSignal.any([])': /^any .* Safari 16\.4/,
    'document.querySelector("p")?.checkVisibility()': /^checkVisibility .* Safari 16\.4/,
    'new (class extends HTMLElement {})().showPopover()': /^showPopover /,
    'document.createElement("canvas").getContext("2d")!.filter = ""': /^filter .* Safari 16\.4/,
    'navigator.vibrate(1)': /vibrate .* Safari on iOS 16\.4/,
    'requestIdleCallback(() => {})': /^requestIdleCallback .* Safari 16\.4/,
    'window.requestIdleCallback(() => {})': /^requestIdleCallback .* Safari 16\.4/,
    'new Highlight()': /^Highlight .* Firefox 113/,
  };
  for (const [code, fault] of Object.entries(TOO_NEW)) {
    it(`catches ${code}`, async () => {
      for (const file of [WIDGET, DEMO]) assert.match(await said(file, code), fault);
    });
  }

  for (const code of [
    '[1].findLast(Boolean); structuredClone([1].at(0))',
    '({ with: () => 1 }).with(); const requestIdleCallback = () => 1; requestIdleCallback()',
    'navigator.vibrate?.(1)',
    'if ("share" in navigator) navigator.share({})',
    'if (typeof Highlight === "function") new Highlight()',
  ]) {
    it(`allows ${code}`, async () => assert.equal(await said(WIDGET, code), ''));
  }

  it('keeps what Prototype.js replaces out of the widget alone', async () => {
    for (const code of ['Array.from("a")', '[1].entries()', '([1] as const).entries()']) {
      assert.match(await said(WIDGET, code), /^Prototype\.js replaces/, code);
      assert.equal(await said(DEMO, code), '');
    }
    const others = 'Object.entries({}); new Map().entries(); Uint8Array.from([1]).entries()';
    assert.equal(await said(WIDGET, others), '');
  });
});

describe('the lint of styles', () => {
  const everywhere = (css) => [
    ['src/any.css', css],
    ['demo/any.css', css],
    [WIDGET, `css\`${css}\``],
    [DEMO, `css\`${css}\``],
  ];

  const TOO_NEW = {
    'a { justify-content: safe center }': /^justify-content: safe .* Safari 16\.4/,
    'a { place-content: safe center }': /^place-content: safe /,
    'a:has(b) {}': /^:has is missing from Firefox 113\.$/,
    '@media (width > 1px) { a:not(:has(b)) {} }': /^:has /,
    'a { b { top: 0 } }': /^Nesting /,
    'a { &:hover { top: 0 } }': /^Nesting /,
    'a { --ink: light-dark(red, blue) }': /^light-dark\(\) /,
    'a { color: rgb(from red r g b) }': /^rgb\(from\) /,
    'a { height: calc(2 * 1lh) }': /^The unit lh .* Firefox 113/,
    'a { grid-template-rows: subgrid }': /^grid-template-rows: subgrid .* Chrome 111/,
    'a { backdrop-filter: blur(1px) }': /^backdrop-filter .* Safari 16\.4/,
    '@starting-style {}': /^@starting-style /,
    '@container style(--a: 1) {}': /^style\(\) .* Firefox 113/,
    '@media (scripting: none) {}': /^scripting /,
  };
  for (const [css, fault] of Object.entries(TOO_NEW)) {
    it(`catches ${css}`, async () => {
      for (const given of everywhere(css)) assert.match(await said(...given), fault, given[0]);
    });
  }

  for (const css of [
    '@container (width > 1px) { a:is(b) { color: color-mix(in srgb, red, blue); top: 1cqh } }',
    'a { -webkit-user-select: none; user-select: none; text-wrap: balance }',
    'a { -webkit-print-color-adjust: exact; print-color-adjust: exact }',
    '@supports selector(:has(b)) { a:has(b) { top: 0 } }',
  ]) {
    it(`allows ${css}`, async () => {
      for (const given of everywhere(css)) assert.equal(await said(...given), '');
    });
  }

  it("points at a fault that follows a template's expressions", async () => {
    const code = 'css`${shared}\na { top: ${a}px; ${more}\n  justify-content: safe center }`';
    const places = (await faultsIn(WIDGET, code)).map(({ line, column }) => [line, column]);
    assert.deepEqual(places, [[3, 20]]);
  });
});

it('promises in the docs the browsers that it lints for', () => {
  const oldest = (id) =>
    packageJson.browserslist.find((query) => query.startsWith(id)).split(' ')[2];
  const promise = `Chrome ${oldest('chrome')}, Firefox ${oldest('firefox')}, Safari ${oldest('safari')}`;
  assert.ok(readFileSync(inRoot('docs/embedding.md'), 'utf8').includes(promise), promise);
});
