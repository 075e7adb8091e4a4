// The files in dist/ for hosts that take no tag: the page for iframes, and the Hugo shortcode.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { classicScript } from './bundle.js';
import { importSource } from './catalogue.js';
import { inRoot, tags } from './project.js';

/** The codes of the languages besides English. */
export function readLanguages() {
  const folder = inRoot('src/locales');
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.flatMap((file) => /^([a-z]{2})(\.ts)?$/.exec(file)?.[1] ?? []);
}

/** For each game: its name, every spelling of its attributes, and its default width over height. */
export async function readShapes() {
  const { aspectOf } = await importSource('src/embed/shape.ts');
  const { spellingsOf } = await importSource('src/settings/names.ts');
  const { readSettings } = await importSource('src/settings/read.ts');
  const shapes = [];
  for (const tag of tags) {
    const { game } = await importSource(`src/games/${tag}/game.ts`);
    const spellings = [...spellingsOf(game.settings.declared).keys()];
    shapes.push({
      tag,
      name: game.messages.name,
      attributes: spellings.filter((name) => name === name.toLowerCase()),
      aspect: aspectOf(game, readSettings(game.settings, new Map()).config),
    });
  }
  return shapes;
}

function fill(path, values) {
  const all = { TAGS: tags.join(' '), LANGUAGES: readLanguages().join(' '), ...values };
  return readFileSync(inRoot(path), 'utf8').replace(/%([A-Z]+)%/g, (_, name) => all[name]);
}

export async function embedPage() {
  const script = await classicScript('src/embed/index.ts');
  return fill('src/embed/embed.html').replace(
    '<!-- script -->',
    () => `<script>${script}</script>`,
  );
}

export async function hugoShortcode() {
  const games = (await readShapes()).map(
    ({ tag, name, aspect, attributes }) =>
      `\n  "${tag}" (dict "name" "${name}" "aspect" "${aspect}" "settings" "${attributes.join(' ')}")`,
  );
  return fill('src/hugo/arcade.gohtml', { GAMES: `dict${games.join('')}` });
}
