// The WordPress plugin's own translations, and the list of what the games' declarations give it to translate.
import { readdirSync, readFileSync } from 'node:fs';
import { mo, po } from 'gettext-parser';
import { importSource } from './catalogue.js';
import { toAscii } from './plugins.js';
import { inRoot } from './project.js';

const FOLDER = 'src/platforms/wordpress/languages';
const DOMAIN = 'arcade-elements';

/** The form that `wp_set_script_translations()` reads. */
function forScripts({ headers, translations }) {
  const entries = Object.values(translations[''])
    .filter(({ msgid }) => msgid)
    .map(({ msgid, msgstr }) => [msgid, msgstr]);
  const messages = {
    '': { domain: 'messages', lang: headers.Language },
    ...Object.fromEntries(entries),
  };
  return toAscii(JSON.stringify({ domain: 'messages', locale_data: { messages } }));
}

/** Each translation as its source, for PHP and for scripts, by path in the plugin. */
export function translationFiles() {
  const files = readdirSync(inRoot(FOLDER)).flatMap((file) => {
    const source = readFileSync(inRoot(FOLDER, file));
    const parsed = po.parse(source);
    const path = `languages/${DOMAIN}-${file.replace('.po', '')}`;
    return [
      [`${path}.po`, source],
      [`${path}.mo`, mo.compile(parsed)],
      [`${path}.json`, forScripts(parsed)],
    ];
  });
  return Object.fromEntries(files);
}

/** WordPress's tools find text to translate only where it is written out in a call. */
export async function textsFile(catalogue) {
  const { textsOf } = await importSource('src/platforms/wordpress/editor/wording.ts');
  const lines = [...new Set(catalogue.flatMap(textsOf))].map((text) => {
    const literal = `'${text.replace(/['\\]/g, '\\$&')}'`;
    const note = text.includes('%1$s')
      ? '\t\t/* translators: Each placeholder is a number or an example. Words to be typed stay in English. */\n'
      : '';
    return `${note}\t\t${literal} => __( ${literal}, '${DOMAIN}' ),`;
  });
  return `<?php
/** What the games and their settings are called. The build writes it from their declarations. */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Each text in the current language, by its English. */
function texts(): array {
\treturn array(
${lines.join('\n')}
\t);
}
`;
}
