// Prints the tables of docs/performance.md, or those named: npm run bench -- mainThread crowd
// --beside <git ref or built folder>  also measures that, in turns with this build, for the tables
//                                     vitals, mainThread, slowPhone, presses and contest
// --turns <count>                     sets how many turns each build gets in those
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { adventures } from './adventures.js';
import { builder } from './builder.js';
import { findBuilds } from './builds.js';
import { duels } from './duels.js';
import { mainThread, slowPhone } from './frames.js';
import { openLab } from './measure.js';
import { dealing, photos } from './opening.js';
import { crowd, idle, memory } from './page.js';
import { presses } from './presses.js';
import { recordings, savedGames } from './recordings.js';
import { largeGames, longText } from './scale.js';
import { screenShare } from './screen.js';
import { contest } from './server/contest.js';
import { overload } from './server/overload.js';
import { server } from './server/index.js';
import { sizes } from './sizes.js';
import { vitals } from './vitals.js';

const all = {
  sizes,
  vitals,
  idle,
  mainThread,
  adventures,
  slowPhone,
  presses,
  crowd,
  largeGames,
  longText,
  recordings,
  savedGames,
  screenShare,
  dealing,
  photos,
  builder,
  memory,
  server,
  contest,
  overload,
  duels,
};

function readArguments() {
  const { values, positionals: named } = parseArgs({
    options: { beside: { type: 'string' }, turns: { type: 'string' } },
    allowPositionals: true,
  });
  const unknown = named.find((name) => !Object.hasOwn(all, name));
  if (unknown)
    throw new Error(`There is no table "${unknown}". Try ${Object.keys(all).join(', ')}.`);
  if (!/^[1-9]\d*$/.test(values.turns ?? '1'))
    throw new Error('--turns takes a whole number from 1.');
  return { named, builds: findBuilds(values.beside), turns: values.turns && Number(values.turns) };
}

let asked;
try {
  asked = readArguments();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
const { named, builds, turns } = asked;
const lab = await openLab(builds, turns);
console.log(
  `Chromium ${lab.version}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`,
);
if (builds.length > 1) console.log(`Two figures are ${builds.map(({ name }) => name).join(' → ')}`);
for (const name of named.length ? named : Object.keys(all)) await all[name](lab);
await lab.close();
