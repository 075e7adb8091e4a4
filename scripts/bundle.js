import { build } from 'vite';
import { orderedByKind } from './module-order.js';
import { asciiOnly, minifyFurther, minifyTemplates, withoutLitGlobals } from './plugins.js';
import { plainNamespaces, shortenProperties } from './plugins.js';
import { addOns, inRoot, packageJson } from './project.js';
import { propertyNames } from './property-names.js';
import { propertiesIn } from './syntax.js';

export const NOTICE = `/*! ${packageJson.name} ${packageJson.version}, MIT licence. Includes Lit, (c) Google LLC, BSD-3-Clause licence. */`;

const common = {
  configFile: false,
  root: inRoot(),
  logLevel: 'warn',
  publicDir: false,
  // Under `npm start` the environment says development, which would pick Lit's development build.
  resolve: { conditions: ['module', 'browser', 'production'] },
};

/** The plugins are meant to take most of the time. */
const checks = { pluginTimings: false };

/** Scripts for browsers, with Lit inside. Returns their chunks. */
export async function bundle({ rolldownOptions, define, plugins = [], minify = true }) {
  const { output } = await build({
    ...common,
    define,
    plugins: [
      ...plugins,
      minifyTemplates(),
      withoutLitGlobals(),
      minify && minifyFurther(),
      asciiOnly(),
    ],
    build: {
      write: false,
      minify,
      target: 'es2022',
      modulePreload: false,
      rolldownOptions: { ...rolldownOptions, checks },
    },
  });
  return output;
}

/** These handle the games' objects, and any of them may meet a game from another script or from npm. */
const COMPANIONS = [
  ...addOns().map((name) => `src/${name}.ts`),
  'src/loader/index.ts',
  'src/loader/pack/index.ts',
];
const GAMES = ['src/index.ts', 'src/loader/core.ts'];
let namesFound;

async function findNames() {
  const scripts = COMPANIONS.map((entry) => classicScript(entry, { minify: false }));
  const shared = new Set((await Promise.all(scripts)).flatMap(propertiesIn));
  const { internal, read } = propertyNames([...GAMES, ...COMPANIONS].map((entry) => inRoot(entry)));
  return { internal: internal.filter((name) => !shared.has(name)), read };
}

/** The plugins that depend on knowing all of the games' code, which a process reads once. */
export async function gamePlugins() {
  const { internal, read } = await (namesFound ??= findNames());
  return [plainNamespaces((name) => read.has(name)), shortenProperties(internal)];
}

/** One classic script with everything inside, which adds no globals. Returns its text. */
export async function classicScript(entry, options) {
  const hasGames = /^src.(games.[\w-]+.)?index\.ts$/.test(entry);
  const [{ code, moduleIds }] = await bundle({
    ...options,
    plugins: [
      ...(options?.plugins ?? []),
      orderedByKind([inRoot(entry)]),
      hasGames && (await gamePlugins()),
    ],
    rolldownOptions: {
      input: inRoot(entry),
      output: { format: 'iife', strict: false, intro: "'use strict';" },
    },
  });
  const hasLit = moduleIds.some((id) => id.includes('lit-html'));
  // The semicolon keeps it apart from whatever an optimiser joins on before it.
  return `${hasLit ? `${NOTICE}\n` : ''};${code}`;
}

/** ES modules that mirror src, with Lit left for the user's bundler. */
export async function esModules(entries) {
  await build({
    ...common,
    plugins: [asciiOnly()],
    build: {
      outDir: 'dist/esm',
      target: 'es2022',
      minify: false,
      lib: { entry: entries.map((entry) => inRoot(entry)), formats: ['es'] },
      rolldownOptions: {
        external: /^lit($|\/)/,
        output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
      },
    },
  });
}

/**
 * The same modules for edge runtimes. A bundler for one picks Lit's browser build, which needs a
 * DOM as it loads, so these have Lit's server build inside.
 */
export async function edgeModules(entries) {
  const nameOf = (entry) => entry.replace(/^src\/|\.ts$/g, '');
  await build({
    ...common,
    resolve: { conditions: ['node', 'production'] },
    plugins: [withoutLitGlobals(), asciiOnly()],
    build: {
      outDir: 'dist/edge',
      target: 'es2022',
      lib: {
        entry: Object.fromEntries(entries.map((entry) => [nameOf(entry), inRoot(entry)])),
        formats: ['es'],
      },
    },
  });
}
