// Splits the games into the parts that the loader fetches.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { bundle, NOTICE, gamePlugins } from './bundle.js';
import { importsByKind, orderedByKind } from './module-order.js';
import { addOns, inRoot, languages, tags } from './project.js';

const CORE = 'core';
/** What the two shooters share, which comes with either. */
const HEX = 'hex';
const LAZY = /\blazy\((\w+), '([\w-]+)'\)/g;
const VIRTUAL = '\0part:';
const RUNTIME = JSON.stringify(inRoot('src/loader/lazy.ts'));

const importOf = (name) => new RegExp(`import \\* as ${name} from '([^']+)\\.js';`);

/** What the source asks to have fetched: each `lazy(module, 'part')`. */
function scanSource() {
  const files = readdirSync(inRoot('src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .map((file) => [inRoot('src', file), readFileSync(inRoot('src', file), 'utf8')]);
  const modules = files.flatMap(([file, code]) =>
    [...code.matchAll(LAZY)].map(([call, name, part]) => {
      const path = join(dirname(file), `${importOf(name).exec(code)[1]}.ts`);
      return { file, call, name, part, path };
    }),
  );
  return modules.filter(({ part }) => part !== CORE);
}

/** Takes each lazy import out of its file, and gives each part an entry that has its modules. */
function lazyModules(modules) {
  return {
    name: 'lazy-modules',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(VIRTUAL) ? id : undefined),
    load(id) {
      if (!id.startsWith(VIRTUAL)) return undefined;
      const lines = modules.flatMap(({ part, path }, index) =>
        id === VIRTUAL + part
          ? `import * as m${index} from ${JSON.stringify(path)}; fetchedModules.set(${index}, m${index});`
          : [],
      );
      const paths = modules.filter(({ part }) => id === VIRTUAL + part).map(({ path }) => path);
      return `${importsByKind(paths, true)}import { fetchedModules } from ${RUNTIME}; ${lines.join('')}`;
    },
    transform(code, id) {
      const own = modules.filter(({ file }) => file === join(id));
      if (!own.length) return undefined;
      const rewrite = (text, module) =>
        text
          .replace(importOf(module.name), '')
          .replace(module.call, `fetchedLazily(${modules.indexOf(module)}, '${module.part}')`);
      return `import { fetchedLazily } from ${RUNTIME};${own.reduce(rewrite, code)}`;
    },
  };
}

/** The bundler gives a shared chunk's exports getters, which only a variable that changes needs. */
function plainExports() {
  const GETTER = /Object\.defineProperty\(exports, "([\w$]+)", {[^}]*?return ([\w$]+);\s*}\s*}\)/g;
  return {
    name: 'plain-exports',
    transform(code, id) {
      if (id.endsWith('.ts') && /^export let /m.test(code))
        this.error(`${id} must export only constants.`);
    },
    renderChunk: (code) => code.replace(GETTER, 'exports.$1 = $2'),
  };
}

/** Every module that an entry imports, however indirectly. */
function reachedFrom(entry, graph) {
  const reached = new Set([entry]);
  for (const id of reached)
    graph.getModuleInfo(id).importedIds.forEach((next) => reached.add(next));
  return reached;
}

/**
 * Left alone, the bundler makes a chunk for every set of entries that share a module. What a game
 * imports is in the core instead, unless only one or two games do.
 */
function partNamer(entries) {
  let reached;
  return (id, graph) => {
    reached ??= Object.entries(entries).map(([name, entry]) => [name, reachedFrom(entry, graph)]);
    const users = reached.flatMap(([name, modules]) => (modules.has(id) ? name : []));
    const games = users.filter((name) => tags.includes(name));
    const [folder, game] = relative(inRoot('src'), id).split(sep);
    if (folder === 'games') return games.length ? game : null;
    const isOneGames = games.length === 1 && users.every((name) => name.startsWith(games[0]));
    if (isOneGames) return games[0];
    return games.length > 2 || users.includes(CORE) ? CORE : null;
  };
}

/**
 * One request brings a part whole, so its file repeats the small chunks that it shares with others.
 * The core and the game have come before any other part.
 */
function fileOf(name, chunks) {
  const isThere = (file) => [CORE, ...tags].some((part) => file === `${part}.js`);
  const files = new Set([`${name}.js`]);
  const shared = tags.includes(name) ? [] : [`${HEX}.js`];
  for (const file of files) {
    for (const next of chunks.get(file).imports)
      if (!isThere(next) && !shared.includes(next)) files.add(next);
  }
  const factories = [...files].map(
    (file) => `"./${file}"(exports,require){'use strict';${chunks.get(file).code}\n}`,
  );
  return `${name === CORE ? `${NOTICE}\n` : ''}document.currentScript.define({${factories}})`;
}

/** Returns the name and the text of each part's file. */
export async function buildParts(minify) {
  const modules = scanSource();
  const entries = Object.fromEntries([
    [CORE, inRoot('src/loader/core.ts')],
    ...tags.map((tag) => [tag, inRoot(`src/games/${tag}/game.ts`)]),
    ...languages.map((lang) => [lang, inRoot(`src/locales/${lang}.ts`)]),
    ...addOns().map((name) => [name, inRoot(`src/${name}.ts`)]),
    ...modules.map(({ part }) => [part, VIRTUAL + part]),
  ]);
  const chunks = await bundle({
    minify,
    define: { LANGUAGES: JSON.stringify(languages) },
    plugins: [
      lazyModules(modules),
      plainExports(),
      orderedByKind([entries[CORE]], true),
      await gamePlugins(),
    ],
    rolldownOptions: {
      input: entries,
      treeshake: { moduleSideEffects: (id) => !id.includes('/node_modules/') },
      preserveEntrySignatures: 'allow-extension',
      output: {
        // Classic scripts need no CORS headers, so each part is CommonJS that hands itself over.
        format: 'cjs',
        esModule: false,
        externalLiveBindings: false,
        generatedCode: { symbols: false },
        minifyInternalExports: true,
        entryFileNames: '[name].js',
        chunkFileNames: '[name].js',
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: partNamer(entries), debugName: 'parts' }],
        },
      },
    },
  });
  const byFile = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  return Object.keys(entries).map((name) => [`${name}.js`, fileOf(name, byFile)]);
}
