// The files in dist/ for hosts that take no tag: the page for iframes, and the Hugo shortcode.
import { readFileSync } from 'node:fs';
import { classicScript } from './bundle.js';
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

export function hugoShortcode(catalogue) {
  const games = catalogue.map(
    ({ tag, name, aspect, spellings }) =>
      `\n  "${tag}" (dict "name" ${JSON.stringify(name)} "aspect" "${aspect}" "settings" "${Object.keys(spellings).join(' ')}")`,
  );
  return fill('src/platforms/hugo/arcade.gohtml', { GAMES: `dict${games.join('')}` });
}
