import { readdirSync, readFileSync } from 'node:fs';
import { inRoot } from '../../scripts/project.js';

/** The items of one kind that scripts/pin-release.js wrote, for every release. */
export function pinned(kind) {
  return readdirSync(inRoot('test/released'))
    .filter((name) => /^[\da-f]{7}$/.test(name))
    .flatMap((release) =>
      JSON.parse(readFileSync(inRoot('test/released', release, `${kind}.json`), 'utf8')).map(
        (item) => ({ release, ...item }),
      ),
    );
}
