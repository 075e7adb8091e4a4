// Packs the WordPress plugin: its PHP, its editor scripts, and the games as already built.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { zipSync } from 'fflate';
import { classicScript } from './bundle.js';
import { importSource } from './catalogue.js';
import { inRoot, packageJson, tags } from './project.js';

/** What a tag may carry besides its game's declared settings. */
const GLOBAL_ATTRIBUTES = { lang: 'lang', class: 'class', id: 'id', style: 'style' };

/** The files under a folder of the project, by their path in the plugin. */
function filesIn(folder, prefix = '') {
  return Object.fromEntries(
    readdirSync(inRoot(folder), { recursive: true })
      .filter((path) => statSync(inRoot(folder, path)).isFile())
      .sort()
      .map((path) => [prefix + path.replaceAll(sep, '/'), readFileSync(inRoot(folder, path))]),
  );
}

/** Returns the zip's bytes. The games and the languages must be in dist already. */
export async function wordpressPlugin(catalogue) {
  const games = catalogue.map(({ tag, name, aspect, spellings }) => [
    tag,
    { name, aspect, attributes: { ...spellings, ...GLOBAL_ATTRIBUTES } },
  ]);
  const { fallbackTemplate } = await importSource('src/platforms/space.ts');
  const sources = filesIn('src/platforms/wordpress/plugin');
  const main = String(sources['arcade-elements.php']);
  const files = {
    ...sources,
    'arcade-elements.php': main.replace('{{version}}', packageJson.version),
    LICENSE: readFileSync(inRoot('LICENSE')),
    // Every request reads games.json, so what only the editor needs is kept apart.
    'games.json': JSON.stringify(Object.fromEntries(games)),
    'space.json': JSON.stringify(fallbackTemplate),
    'catalogue.json': JSON.stringify(catalogue),
    'block-editor.js': await classicScript('src/platforms/wordpress/editor/index.ts'),
    'classic-editor.js': await classicScript('src/platforms/wordpress/classic-editor.ts'),
    ...Object.fromEntries(
      tags.map((tag) => [`games/${tag}.js`, readFileSync(inRoot(`dist/${tag}.js`))]),
    ),
    ...filesIn('dist/locales', 'locales/'),
  };
  const entries = Object.entries(files).map(([path, content]) => [
    `arcade-elements/${path}`,
    Buffer.from(content),
  ]);
  // A fixed date makes the same sources give the same zip.
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: new Date(2000, 0, 1) });
}
