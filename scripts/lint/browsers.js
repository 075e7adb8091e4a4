// Holds MDN's compatibility data against the browserslist in package.json.
import { createRequire } from 'node:module';
import browserslist from 'browserslist';
import { packageJson } from '../project.js';

export const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data');

const MDN_IDS = { ios_saf: 'safari_ios' };

const compareVersions = (a, b) => a.localeCompare(b, 'en', { numeric: true });

/** The oldest version of each browser. */
const oldest = new Map(
  browserslist(packageJson.browserslist)
    .map((entry) => entry.split(/[ -]/))
    .sort(([, a], [, b]) => compareVersions(b, a))
    .map(([id, version]) => [MDN_IDS[id] ?? id, version]),
);

function applies(statement, version, prefixes) {
  const { version_added: added, version_removed: removed, prefix } = statement;
  if (!added || added === 'preview' || statement.flags || statement.alternative_name) return false;
  if (prefix && !prefixes.includes(prefix)) return false;
  const hasReached = (other) => compareVersions(version, other.replace('≤', '')) >= 0;
  return hasReached(added) && !(removed && hasReached(removed));
}

/**
 * A sentence on the browsers that lack a feature, if any do. `data` is its entry in MDN's data,
 * and `prefixes` are those that it is also written with.
 */
export function lackOf({ name, data, prefixes = [] }) {
  const support = data?.__compat?.support;
  if (!support) return undefined;
  const lacking = [...oldest]
    .filter(([id, version]) => ![support[id]].flat().some((one) => applies(one, version, prefixes)))
    .map(([id, version]) => `${mdn.browsers[id].name} ${version}`);
  return lacking.length ? `${name} is missing from ${lacking.sort().join(', ')}.` : undefined;
}
