// The files in dist/ for hosts that take no tag: the page for iframes, and the Hugo shortcode.
import { readFileSync } from 'node:fs';
import { classicScript } from './bundle.js';
import { importSource } from './catalogue.js';
import { inRoot, languages, tags } from './project.js';

function fill(path, values) {
  const all = { TAGS: tags.join(' '), LANGUAGES: languages.join(' '), ...values };
  return readFileSync(inRoot(path), 'utf8').replace(/%([A-Z]+)%/g, (_, name) => all[name]);
}

export async function embedPage() {
  const script = await classicScript('src/platforms/embed/index.ts');
  return fill('src/platforms/embed/embed.html').replace(
    '<!-- script -->',
    () => `<script>${script}</script>`,
  );
}

/** Text, or nested objects of text, as an expression of Hugo's templates. */
function hugoValue(value, indent = '\n  ') {
  if (typeof value !== 'object') return JSON.stringify(String(value));
  const entries = Object.entries(value).map(
    ([key, item]) => `${indent}${hugoValue(key)} ${hugoValue(item, `${indent}  `)}`,
  );
  return `(dict${entries.join('')})`;
}

export async function hugoShortcode(catalogue) {
  const { fallbackTemplate, OWN_SIZE } = await importSource('src/platforms/space.ts');
  const sizing = ['size', ...OWN_SIZE];
  const sizeSpellings = (spellings) =>
    Object.fromEntries(Object.entries(spellings).filter(([, name]) => sizing.includes(name)));
  const games = catalogue.map(({ tag, name, aspect, hasAutoSize, spellings }) => [
    tag,
    {
      name,
      aspect,
      hasAutoSize,
      settings: Object.keys(spellings).join(' '),
      sizing: sizeSpellings(spellings),
    },
  ]);
  return fill('src/platforms/hugo/arcade.gohtml', {
    GAMES: hugoValue(Object.fromEntries(games)),
    SPACE: hugoValue(fallbackTemplate()),
  });
}
