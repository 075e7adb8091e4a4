// The release that scripts/pin-release.js was given. It is driven by its own test helpers and bots.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inRoot } from '../../../scripts/project.js';

export const checkout = process.env.RELEASE;

export const fromRelease = (path) => import(pathToFileURL(join(checkout, path)).href);

/** Writes a list with a line for each item. */
export function pin(kind, items) {
  const git = ['-C', checkout, 'rev-parse', '--short=7', 'HEAD'];
  const folder = inRoot('test/released', execFileSync('git', git, { encoding: 'utf8' }).trim());
  mkdirSync(folder, { recursive: true });
  const lines = items.map((item) => JSON.stringify(item));
  writeFileSync(join(folder, `${kind}.json`), `[\n${lines.join(',\n')}\n]\n`);
}
