import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const inRoot = (...parts) => join(root, ...parts);

export const packageJson = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));

/** The languages that have a file of their own. */
export const languages = readdirSync(inRoot('src/locales'))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replace('.ts', ''));

/** The tags, in the order that src/index.ts lists them. */
export const tags = [
  ...readFileSync(inRoot('src/index.ts'), 'utf8').matchAll(/'\.\/games\/([\w-]+)\/index\.js'/g),
].map(([, tag]) => tag);

/** The features that have a script of their own: each `addOn('name')` in a manifest. */
export const addOns = () =>
  readdirSync(inRoot('src/features'))
    .map((folder) => inRoot('src/features', folder, 'index.ts'))
    .filter((file) => existsSync(file))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/\baddOn\('([\w-]+)'\)/g)])
    .map(([, name]) => name);
