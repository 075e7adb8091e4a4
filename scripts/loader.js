// Builds loader.js, and the parts that it fetches.
import { createHash } from 'node:crypto';
import { classicScript } from './bundle.js';
import { importSource } from './catalogue.js';
import { buildParts } from './parts.js';
import { languages, tags } from './project.js';

const { commonSettings } = await importSource('src/settings/common.ts');
const { attributesOf } = await importSource('src/settings/names.ts');
const { Run } = await importSource('src/core/run.ts');
const { readSettings } = await importSource('src/settings/read.ts');

const attributes = attributesOf(commonSettings());

/** A game's own attributes and commands, and how its playfield grows with its board. */
async function describeGame(tag) {
  const { game } = await importSource(`src/games/${tag}/game.ts`);
  const { declared } = game.settings;
  const { config } = readSettings(game.settings, new Map());
  const fieldWith = (changes) => game.field(game.rules.create({ ...config, ...changes }, ''));
  const side = (length, count) => {
    const [usual, cells = 0] = [fieldWith({})[length], config[count]];
    const perCell = fieldWith({ [count]: cells + 1 })[length] - usual;
    return [usual, cells, perCell].map((value) => Number(value.toFixed(3)));
  };
  // With a goal, it takes every command that it can.
  const { forms } = new Run(game.rules, { ...config, goal: 1 }, '');
  const commands = Object.entries(forms).map(([type, { argument }]) => [
    type,
    typeof argument?.min,
  ]);
  return {
    across: side('width', 'columns'),
    down: side('height', 'rows'),
    hasAutoSize: !!declared.size?.fit,
    attributes: attributesOf(declared)
      .filter((name) => !attributes.includes(name))
      .join(' '),
    commands: Object.fromEntries(commands),
  };
}

/** What the builder needs in order to pack some of the parts into a snippet. */
async function packing(folder) {
  const define = { LANGUAGES: JSON.stringify(languages) };
  return { folder, opening: await classicScript('src/loader/pack/index.ts', { define }) };
}

/** Returns the text of each file, by its path in dist. */
export async function loaderFiles({ minify } = {}) {
  const files = await buildParts(minify);
  const id = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 10);
  const games = await Promise.all(tags.map(async (tag) => [tag, await describeGame(tag)]));
  const release = {
    folder: `parts/${id}`,
    attributes: attributes.join(' '),
    games: Object.fromEntries(games),
  };
  return {
    'loader.js': await classicScript('src/loader/index.ts', {
      define: { RELEASE: JSON.stringify(release) },
    }),
    'packing.json': JSON.stringify(await packing(release.folder)),
    ...Object.fromEntries(files.map(([name, code]) => [`${release.folder}/${name}`, code])),
  };
}
