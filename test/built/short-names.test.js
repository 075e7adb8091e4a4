// The build shortens the property names that it finds to be internal. A page must never meet one.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readCatalogue } from '../../scripts/catalogue.js';
import { games, markup, shown, useSite, win } from '../support/pages.js';

const site = useSite();
const catalogue = await readCatalogue();

const SHORT_BY_DESIGN = ['x', 'y', 'vx', 'vy', 'of'];
const PAIRS = 'one = eins; two = zwei; three = drei; four = vier';

async function shortNamesFrom(game) {
  const text = await game.evaluate((element) =>
    JSON.stringify([
      ...[element.config, element.snapshot(), element.recording(), window.events],
      ...Object.values(localStorage).map((item) => JSON.parse(item)),
    ]),
  );
  const names = [...text.matchAll(/"([a-z]{1,2})":/gi)].map(([, name]) => name);
  return names.filter((name) => !SHORT_BY_DESIGN.includes(name));
}

describe('what a game hands to its page, or stores', () => {
  for (const { tag, quickWin } of games) {
    const head = `<script defer src="/dist/${tag}.js"></script>`;
    const open = async (attributes) =>
      shown((await site.open(markup(tag, attributes), { head })).locator(tag));

    it(`has whole names once <${tag}> is won`, async () => {
      const game = await open({ ...quickWin.attributes, seed: 'daily', goal: 1 });
      await win(game, quickWin);
      assert.deepEqual(await shortNamesFrom(game), []);
    });

    const { settings } = catalogue.find((game) => game.tag === tag);
    for (const mode of settings.find(({ attribute }) => attribute === 'mode')?.form.options ?? []) {
      it(`has whole names in <${tag} mode="${mode}">`, async () => {
        const game = await open({ mode, ...(mode === 'quiz' && { pairs: PAIRS }) });
        await game.evaluate((element) => (element.start(), element.pause()));
        assert.deepEqual(await shortNamesFrom(game), []);
      });
    }
  }
});
