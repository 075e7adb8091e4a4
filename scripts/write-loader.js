// Writes loader.js and its parts to a folder. The WordPress plugin's readme offers it as the way to rebuild them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loaderFiles } from './loader.js';

for (const [path, text] of Object.entries(await loaderFiles())) {
  const file = join(process.argv[2], path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
