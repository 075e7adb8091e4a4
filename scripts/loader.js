// Builds loader.js, and the parts that it fetches.
import { createHash } from 'node:crypto';
import { relative, sep } from 'node:path';
import { bundle, classicScript, NOTICE } from './bundle.js';
import { importSource } from './catalogue.js';
import { inRoot, languages, tags } from './project.js';

const ENTRIES = {
  picture: 'src/loader/parts/picture.ts',
  shell: 'src/loader/parts/shell.ts',
  daily: 'src/features/daily/index.ts',
  pairs: 'src/features/pairs/index.ts',
  prize: 'src/features/prize/index.ts',
  watching: 'src/features/replay/watching.ts',
  online: 'src/online.ts',
  ...Object.fromEntries(tags.map((tag) => [tag, `src/games/${tag}/game.ts`])),
  ...Object.fromEntries(tags.map((tag) => [`${tag}-scene`, `src/games/${tag}/scene.ts`])),
  ...Object.fromEntries(languages.map((lang) => [lang, `src/locales/${lang}.ts`])),
};

const { MODULES_OF } = await importSource('src/loader/parts/deferred.ts');

/** Every module that one of these entries imports, however indirectly. */
function reachedFrom(names, graph) {
  const reached = new Set(names.map((name) => inRoot(ENTRIES[name])));
  for (const id of reached)
    graph.getModuleInfo(id).importedIds.forEach((next) => reached.add(next));
  return reached;
}

/** Left alone, the bundler makes a file for every set of entries that share a module. */
function partNamer() {
  let reached;
  return (id, graph) => {
    reached ??= {
      picture: reachedFrom(['picture', ...tags.map((tag) => `${tag}-scene`)], graph),
      shell: reachedFrom(['shell', ...tags], graph),
    };
    const path = relative(inRoot('src'), id).replaceAll(sep, '/');
    const deferred = Object.keys(MODULES_OF).find((name) =>
      MODULES_OF[name].some((pattern) => pattern.test(path)),
    );
    if (deferred) return deferred;
    const [folder, game] = path.split('/');
    if (folder === 'games') return reached.picture.has(id) ? `${game}-scene` : game;
    // Of Lit, a picture needs only what makes a style sheet.
    const isForShell = path.includes('node_modules/') && !path.endsWith('/css-tag.js');
    if (reached.picture.has(id) && !isForShell) return 'picture';
    return reached.shell.has(id) ? 'shell' : null;
  };
}

/** The parts that must have run before one does. */
function needsOf(file, imports) {
  const [name, ...imported] = [file, ...imports].map((each) => each.replace('.js', ''));
  const besides = {
    // A property can be set at any time, and is read at once. Only `pairs` is held back.
    shell: ['notation', 'images', 'dates'],
    cards: ['images'],
    pairs: ['cards'],
  };
  return [...imported.filter((part) => !(part in MODULES_OF)), ...(besides[name] ?? [])];
}

/** Classic scripts need no CORS headers, so each part is CommonJS that hands itself to the loader. */
async function buildParts() {
  const chunks = await bundle({
    define: { LANGUAGES: JSON.stringify(languages) },
    rolldownOptions: {
      input: Object.fromEntries(
        Object.entries(ENTRIES).map(([name, path]) => [name, inRoot(path)]),
      ),
      preserveEntrySignatures: 'allow-extension',
      treeshake: { moduleSideEffects: (id) => !id.includes('/node_modules/') },
      output: {
        format: 'cjs',
        esModule: false,
        externalLiveBindings: false,
        generatedCode: { symbols: false },
        minifyInternalExports: true,
        entryFileNames: '[name].js',
        chunkFileNames: '[name].js',
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: partNamer(), debugName: 'parts' }],
        },
      },
    },
  });
  return chunks.map(({ fileName, code, imports, moduleIds }) => ({
    name: fileName.replace('.js', ''),
    needs: needsOf(fileName, imports),
    code: `${moduleIds.some((id) => id.includes('lit')) ? `${NOTICE}\n` : ''}document.currentScript.define(function(exports,require){'use strict';${code}\n})`,
  }));
}

/** Measures how a game's playfield grows with its board. */
async function usualShape(tag) {
  const { readSettings } = await importSource('src/settings/read.ts');
  const { scene } = await importSource(`src/games/${tag}/scene.ts`);
  const { config } = readSettings(scene.settings, new Map());
  const fieldWith = (changes) => scene.field(scene.rules.create({ ...config, ...changes }, ''));
  const side = (length, count) => {
    const [usual, cells = 0] = [fieldWith({})[length], config[count]];
    const perCell = fieldWith({ [count]: cells + 1 })[length] - usual;
    return [usual, cells, perCell].map((value) => Number(value.toFixed(3)));
  };
  const hasAutoSize = !!scene.settings.declared.size?.fit;
  return { across: side('width', 'columns'), down: side('height', 'rows'), hasAutoSize };
}

/** Returns the text of each file, by its path in dist. */
export async function loaderFiles() {
  const parts = await buildParts();
  const id = createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 10);
  const release = {
    folder: `parts/${id}`,
    needs: Object.fromEntries(
      parts.filter(({ needs }) => needs.length).map(({ name, needs }) => [name, needs]),
    ),
    games: Object.fromEntries(
      await Promise.all(tags.map(async (tag) => [tag, await usualShape(tag)])),
    ),
  };
  return {
    'loader.js': await classicScript('src/loader/index.ts', {
      define: { RELEASE: JSON.stringify(release) },
    }),
    ...Object.fromEntries(parts.map(({ name, code }) => [`${release.folder}/${name}.js`, code])),
  };
}
