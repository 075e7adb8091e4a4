// Prints the tables of docs/performance.md, or those named: npm run bench -- mainThread crowd
import { cpus } from 'node:os';
import { languages, tags } from '../../scripts/project.js';
import { mainThread, slowPhone } from './frames.js';
import { gzippedSize, openLab, printTable } from './measure.js';
import { crowd, idle, memory } from './page.js';
import { largeGames, longText } from './scale.js';

function sizes() {
  const rows = ['arcade-elements', ...tags].map((name) => [
    `\`${name}.js\``,
    gzippedSize(`${name}.js`).toFixed(1),
  ]);
  const largest = Math.max(...languages.map((lang) => gzippedSize(`locales/${lang}.js`)));
  printTable(
    'Size',
    ['File', 'kB gzipped'],
    [...rows, ['The largest language', largest.toFixed(1)]],
  );
}

const all = { sizes, idle, mainThread, slowPhone, crowd, largeGames, longText, memory };
const named = process.argv.slice(2);
const lab = await openLab();
console.log(
  `Chromium ${lab.version}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`,
);
for (const name of named.length ? named : Object.keys(all)) await all[name](lab);
await lab.close();
