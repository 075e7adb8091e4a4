// Prints the tables of docs/performance.md, or those named: npm run bench -- mainThread crowd
import { cpus } from 'node:os';
import { languages, tags } from '../../scripts/project.js';
import { mainThread, slowPhone } from './frames.js';
import { brotliSize, gzippedSize, openLab, printTable } from './measure.js';
import { dealing, photos } from './opening.js';
import { crowd, idle, memory } from './page.js';
import { recordings, savedGames } from './recordings.js';
import { largeGames, longText } from './scale.js';
import { screenShare } from './screen.js';
import { server } from './server/index.js';

function sizes() {
  const weigh = (file) => [gzippedSize(file), brotliSize(file)].map((size) => size.toFixed(1));
  const rows = ['arcade-elements', ...tags].map((name) => [
    `\`${name}.js\``,
    ...weigh(`${name}.js`),
  ]);
  const largest = languages
    .map((lang) => `locales/${lang}.js`)
    .reduce((a, b) => (gzippedSize(b) > gzippedSize(a) ? b : a));
  rows.push(['The largest language', ...weigh(largest)]);
  printTable('Size', ['File', 'kB with gzip', 'kB with Brotli'], rows);
}

const all = {
  sizes,
  idle,
  mainThread,
  slowPhone,
  crowd,
  largeGames,
  longText,
  recordings,
  savedGames,
  screenShare,
  dealing,
  photos,
  memory,
  server,
};
const named = process.argv.slice(2);
const lab = await openLab();
console.log(
  `Chromium ${lab.version}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`,
);
for (const name of named.length ? named : Object.keys(all)) await all[name](lab);
await lab.close();
