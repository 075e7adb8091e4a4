// Packs the WordPress plugin: its PHP, its editor scripts, and the games as already built.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { zipSync } from 'fflate';
import { classicScript } from './bundle.js';
import { importSource } from './catalogue.js';
import { inRoot, languages, packageJson, root } from './project.js';
import { textsFile, translationFiles } from './wordpress-languages.js';

/** What a tag may carry besides its game's declared settings. */
const GLOBAL_ATTRIBUTES = { lang: 'lang', class: 'class', id: 'id', style: 'style' };

/** The scripts that build the minified files. */
const TOOLS = [
  'script',
  'write-loader',
  'loader',
  'parts',
  'module-order',
  'statement-order',
  'top-level',
  'property-names',
  'syntax',
  'catalogue',
  'bundle',
  'plugins',
  'lit-globals',
  'project',
];

/** The files under a folder of the project, by their path in the plugin. */
function filesIn(folder, prefix = '') {
  return Object.fromEntries(
    readdirSync(inRoot(folder), { recursive: true })
      .filter((path) => statSync(inRoot(folder, path)).isFile())
      .sort()
      .map((path) => [prefix + path.replaceAll(sep, '/'), readFileSync(inRoot(folder, path))]),
  );
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** What the minified scripts are built from, which WordPress.org asks a plugin to offer. */
function sourceFiles() {
  const tools = TOOLS.map((name) => `scripts/${name}.js`);
  return Object.fromEntries([
    ...Object.entries(filesIn('src', 'source/src/')).filter(
      ([path]) => path.endsWith('.ts') && !/^source\/src\/(builder|server)\//.test(path),
    ),
    ...[...tools, 'package.json', 'tsconfig.json'].map((path) => [
      `source/${path}`,
      readFileSync(inRoot(path)),
    ]),
  ]);
}

/** What browsers load with a version in its address, by path in the plugin. */
async function browserFiles(sources) {
  const readable = (entry) => classicScript(`src/platforms/wordpress/${entry}`, { minify: false });
  return {
    'block-editor.css': sources['block-editor.css'],
    // Unminified, so that WordPress.org finds the text to translate.
    'block-editor.js': await readable('editor/index.ts'),
    'classic-editor.js': await readable('classic-editor.ts'),
    'sign-in.js': await readable('sign-in.ts'),
    ...Object.fromEntries(
      ['loader', 'arcade-elements'].map((name) => [
        `games/${name}.js`,
        readFileSync(inRoot(`dist/${name}.js`)),
      ]),
    ),
    ...filesIn('dist/locales', 'locales/'),
  };
}

/** The names of the games' slots, from the manifest. */
function slotNames() {
  const { modules } = JSON.parse(readFileSync(inRoot('custom-elements.json'), 'utf8'));
  const slots = modules
    .flatMap(({ declarations }) => declarations)
    .flatMap(({ slots = [] }) => slots);
  return [...new Set(slots.map(({ name }) => name))].filter(Boolean);
}

/** What the PHP is told, so that it repeats none of it. */
async function dataFiles(catalogue, loaded) {
  const { fallbackTemplate } = await importSource('src/platforms/space.ts');
  const { TRADITIONAL_CHINESE } = await importSource('src/shell/text/chinese.ts');
  const games = catalogue.map(({ tag, name, aspect, hasAutoSize, spellings }) => [
    tag,
    { name, aspect, hasAutoSize, attributes: { ...spellings, ...GLOBAL_ATTRIBUTES } },
  ]);
  const hash = (content) => createHash('sha256').update(content).digest('hex').slice(0, 12);
  const data = {
    // Every request reads these two, so what only some need is kept apart.
    'games.json': Object.fromEntries(games),
    'build.json': {
      versions: mapValues(loaded, hash),
      languages,
      traditionalChinese: TRADITIONAL_CHINESE.source,
      slots: slotNames(),
    },
    'space.json': fallbackTemplate(),
    'catalogue.json': catalogue,
  };
  return mapValues(data, (value) => JSON.stringify(value));
}

/** The same commit gives the same zip, and an update's files look newer to PHP's own cache. */
function commitDate() {
  const { stdout } = spawnSync('git', ['log', '-1', '--format=%ct'], { cwd: root });
  return new Date(Number(stdout) * 1000 || Date.now());
}

/** Returns the zip's bytes. The games and the languages must be in dist already. */
export async function wordpressPlugin(catalogue) {
  const sources = filesIn('src/platforms/wordpress/plugin');
  const list = catalogue.map(({ name, description }) => `* **${name}**. ${description}`);
  const filled = (path) =>
    String(sources[path])
      .replaceAll('{{version}}', packageJson.version)
      .replace('{{games}}', list.join('\n'));
  const loaded = await browserFiles(sources);
  const files = {
    ...sources,
    'arcade-elements.php': filled('arcade-elements.php'),
    'readme.txt': filled('readme.txt'),
    'includes/texts.php': await textsFile(catalogue),
    LICENSE: readFileSync(inRoot('LICENSE')),
    'LICENSE-lit.txt': readFileSync(inRoot('node_modules/lit/LICENSE')),
    ...loaded,
    ...filesIn('dist/parts', 'games/parts/'),
    ...(await dataFiles(catalogue, loaded)),
    ...translationFiles(),
    ...sourceFiles(),
  };
  const entries = Object.entries(files).map(([path, content]) => [
    `arcade-elements/${path}`,
    Buffer.from(content),
  ]);
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: commitDate() });
}
