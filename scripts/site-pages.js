import { readdirSync, readFileSync } from 'node:fs';
import { readCatalogue } from './catalogue.js';
import { inRoot, languages } from './project.js';

const CATALOGUE = 'virtual:catalogue';

const topPages = () => readdirSync(inRoot('demo')).filter((file) => file.endsWith('.html'));

/** Builds pages of demo/, with the parts that they share and the catalogue as a module. */
export function sitePages({ pages = topPages(), catalogue } = {}) {
  return {
    name: 'site-pages',
    config: () => ({
      build: { rolldownOptions: { input: pages.map((page) => inRoot('demo', page)) } },
    }),
    resolveId: (id) => (id === CATALOGUE ? `\0${id}` : undefined),
    async load(id) {
      if (id !== `\0${CATALOGUE}`) return undefined;
      return `export const catalogue = ${JSON.stringify(catalogue ?? (await readCatalogue()))};
        export const languages = ${JSON.stringify(languages)};`;
    },
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html.replace(/<!-- part: (\w+) -->/g, (_, name) =>
          readFileSync(inRoot(`demo/parts/${name}.html`), 'utf8'),
        ),
    },
  };
}
