// Prints the tables of docs/performance.md, or those named: npm run bench -- mainThread crowd
import { cpus } from 'node:os';
import { duels } from './duels.js';
import { mainThread, slowPhone } from './frames.js';
import { openLab } from './measure.js';
import { dealing, photos } from './opening.js';
import { crowd, idle, memory } from './page.js';
import { recordings, savedGames } from './recordings.js';
import { largeGames, longText } from './scale.js';
import { screenShare } from './screen.js';
import { server } from './server/index.js';
import { sizes } from './sizes.js';
import { vitals } from './vitals.js';

const all = {
  sizes,
  vitals,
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
  duels,
};
const named = process.argv.slice(2);
const lab = await openLab();
console.log(
  `Chromium ${lab.version}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`,
);
for (const name of named.length ? named : Object.keys(all)) await all[name](lab);
await lab.close();
