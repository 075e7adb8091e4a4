import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { root } from '../../scripts/project.js';
import { useSite } from '../support/pages.js';
import { pinned } from './pinned.js';
import * as surface from './surface.js';

const site = useSite();

function assertHasAll(found, promised, message) {
  const lost = promised.filter((line) => !found.includes(line));
  assert.deepEqual(lost, [], message && `${message} no longer gives ${lost}`);
}

async function findingsAbout(about) {
  if (about === 'package') return surface.packageFindings(root);
  if (about === 'events') return surface.rarerEventFindings(site);
  const used = await surface.elementFindings(site, about);
  return [...used, ...surface.manifestFindings(root, about)];
}

describe('what a release offered is still there', () => {
  for (const { release, about, lines } of pinned('surface')) {
    it(`${about} of ${release}`, async () => assertHasAll(await findingsAbout(about), lines));
  }

  for (const { release, tag, defaults, settings } of pinned('attributes')) {
    it(`every attribute and property of ${tag} of ${release}, in every spelling`, async () => {
      const cases = settings.flatMap(({ spellings, values }) =>
        spellings.flatMap((spelling) => Object.entries(values).map((pair) => [spelling, ...pair])),
      );
      const found = await surface.readingsOf(site, tag, cases);
      assertHasAll(found.defaults, defaults, 'A bare tag');
      cases.forEach(([spelling, value, lines], index) => {
        assertHasAll(found.samples[index].byAttribute, lines, `${spelling}="${value}"`);
        assertHasAll(found.samples[index].byProperty, lines, `.${spelling} = '${value}'`);
      });
    });
  }
});
