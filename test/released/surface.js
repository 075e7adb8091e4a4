// What a build offers to a page or a program, found by using it. Each finding is a line of text,
// and a later build must give every line that a release gave.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { clickField, games, markup, shown, until, win } from '../support/pages.js';

const LANGUAGES = ['ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh'];
const MEMBERS = `status score level best config warnings updateComplete
  start pause resume restart focus snapshot`.split(/\s+/);

function typesExportedBy(file) {
  const program = ts.createProgram([file], {
    noLib: true,
    types: [],
    module: ts.ModuleKind.NodeNext,
  });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return module ? checker.getExportsOfModule(module).map(({ name }) => name) : [];
}

/** Asks Node, inside the package, what each entry exports. */
function importAll(root, entries) {
  const program = `const found = [];
    for (const entry of ${JSON.stringify(entries)})
      found.push([entry, Object.keys(await import(entry))]);
    console.log(JSON.stringify(found));`;
  const flags = ['--input-type=module', '--eval', program];
  return JSON.parse(execFileSync(process.execPath, flags, { cwd: root, encoding: 'utf8' }));
}

function typesOf(root, entry) {
  const options = { module: ts.ModuleKind.NodeNext };
  const resolved = ts.resolveModuleName(entry, join(root, 'user.ts'), options, ts.sys);
  return typesExportedBy(resolved.resolvedModule.resolvedFileName);
}

export function packageFindings(root) {
  const tags = games.map(({ tag }) => tag);
  const locales = LANGUAGES.map((lang) => `locales/${lang}`);
  const modules = ['', ...[...tags, ...locales, 'react', 'vue'].map((name) => `/${name}`)];
  const files = [
    ...['arcade-elements', ...tags, ...locales].map((name) => `dist/${name}.js`),
    ...['dist/embed.html', 'dist/hugo/arcade.html', 'dist/arcade-elements-wordpress.zip'],
    ...['custom-elements.json', 'package.json'],
  ];
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const entries = modules.map((path) => `arcade-elements${path}`);
  return [
    ...Object.keys(exports).map((entry) => `package.json exports ${entry}`),
    ...files.filter((file) => existsSync(join(root, file))).map((file) => `file ${file}`),
    ...importAll(root, entries).flatMap(([entry, names]) => [
      `${entry} imports`,
      ...names.map((name) => `${entry} exports ${name}`),
      ...typesOf(root, entry).map((name) => `${entry} declares ${name}`),
    ]),
  ];
}

/** What the manifest tells editors and other tools. */
export function manifestFindings(root, tag) {
  const { modules } = JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8'));
  const element = modules.flatMap((m) => m.declarations).find(({ tagName }) => tagName === tag);
  return ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'].flatMap((kind) =>
    element[kind].map(({ name }) => `manifest ${kind} ${name}`),
  );
}

/** Each part on show, with the kind of element where a style sheet would depend on that. */
const partsOf = (game) =>
  game
    .locator('[part]')
    .evaluateAll((nodes) =>
      nodes.flatMap((node) =>
        [...node.part].map((part) =>
          node.matches('button, canvas') ? `${part} on a ${node.localName}` : part,
        ),
      ),
    );

async function cssFindings(game) {
  const read = (part, property) =>
    game
      .locator(`[part~="${part}"]`)
      .first()
      .evaluate((node, name) => getComputedStyle(node).getPropertyValue(name), property);
  return [
    `--arcade-background fills the frame with ${await read('frame', 'background-color')}`,
    `--arcade-text writes in ${await read('frame', 'color')}`,
    `--arcade-radius rounds the frame by ${await read('frame', 'border-top-left-radius')}`,
    `--arcade-font sets the frame in ${await read('frame', 'font-family')}`,
    `--arcade-accent fills the play button with ${await read('play', 'background-color')}`,
  ];
}

const eventFindings = async (page) =>
  (await page.evaluate(() => window.events)).flatMap(({ type, ...detail }) =>
    Object.entries(detail).map(([key, value]) => `event ${type} has ${key}: ${typeof value}`),
  );

/** Takes a game from its own script through every status. */
export async function elementFindings(site, tag) {
  const { quickWin } = games.find((game) => game.tag === tag);
  const style = `--arcade-background: #fed; --arcade-text: #123; --arcade-accent: #087;
    --arcade-radius: 7px; --arcade-font: serif`;
  const children = '<i>Caption</i><u slot="fallback">Fallback</u>';
  const attributes = { ...quickWin.attributes, goal: 1, time: 600, style };
  const page = await site.open(markup(tag, attributes, children), {
    head: `<script defer src="/dist/${tag}.js"></script>`,
    reducedMotion: 'reduce',
  });
  const game = await shown(page.locator(tag));
  const found = await game.evaluate(
    (element, members) => [
      ...members.map((name) => `member ${name}: ${typeof element[name]}`),
      `static addLanguage: ${typeof element.constructor.addLanguage}`,
      ...Object.keys(element.snapshot()).map((key) => `snapshot has ${key}`),
    ],
    MEMBERS,
  );
  for (const text of ['Caption', 'Fallback'])
    found.push(`${text} is ${(await page.getByText(text).isVisible()) ? 'shown' : 'hidden'}`);

  const noteParts = async () => {
    const status = await game.evaluate((element) =>
      element.updateComplete.then(() => element.status),
    );
    found.push(...(await partsOf(game)).map((part) => `part ${part} while ${status}`));
  };
  await noteParts();
  await game.evaluate((element) => element.start());
  await noteParts();
  await game.evaluate((element) => element.pause());
  await noteParts();
  found.push(...(await cssFindings(game)));
  await win(game, quickWin);
  await noteParts();
  return [...found, ...(await eventFindings(page))];
}

/** The events and keys that only a second level and a duel have. */
export async function rarerEventFindings(site) {
  const page = await site.open(markup('color-blocks', { mode: 'classic', board: 'RR/RR|BB/BB' }));
  await clickField(await shown(page.locator('color-blocks')), [0.3, 0.3]);
  await until(page.locator('color-blocks'), ({ level }) => level === 2);

  const { tag, quickWin } = games.find(({ tag }) => tag === 'bubble-stack');
  const duel = await site.open(markup(tag, { ...quickWin.attributes, mode: 'versus' }));
  await win(duel.locator(tag), { nextClick: ({ flying }) => !flying && [0.25, 0.3] });
  return [...(await eventFindings(page)), ...(await eventFindings(duel))];
}

/**
 * What each `[spelling, value]` changes in `config`, set as an attribute or as a property, and the
 * defaults. The theme's own colours are a look, so only their number counts.
 */
export async function readingsOf(site, tag, samples) {
  const page = await site.open(markup(tag));
  await shown(page.locator(tag));
  return page.evaluate(
    ([tag, samples]) => {
      const linesOf = (set) => {
        const game = document.createElement(tag);
        set(game);
        return Object.entries(game.config).map(([name, value]) => {
          const isThemes = name === 'colors' && value[0].startsWith('#');
          return `${name}=${isThemes ? value.length : value}`;
        });
      };
      return {
        defaults: linesOf(() => {}),
        samples: samples.map(([spelling, value]) => ({
          byAttribute: linesOf((game) => game.setAttribute(spelling, value)),
          byProperty: linesOf((game) => (game[spelling] = value)),
        })),
      };
    },
    [tag, samples],
  );
}
