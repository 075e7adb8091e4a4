import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import * as surface from '../surface.js';
import { checkout, fromRelease, pin } from './checkout.js';

const { games, useSite } = await fromRelease('test/support/pages.js');
const { spellingsOf } = await fromRelease('src/settings/names.ts');

/** Values for the settings whose form does not suggest any, and words that stand for an option. */
const VALUES = {
  colors: ['tomato, gold, teal', '5'],
  pieces: ['A, B, C'],
  width: ['400', '80%'],
  height: ['30em'],
  seed: ['Grüße'],
  time: ['1:30'],
  goalText: ['Well done'],
  goalUrl: ['/shop'],
  label: ['Mine'],
  size: ['10x9'],
  board: ['RRBB'],
  ammo: ['RB'],
  chain: ['RRBB'],
  track: ['spiral', 'horseshoe', 'flower', 'tunnel', 'serpent', 'knot', '0,10 80,15 90,80 20,85'],
};
const WORDS = `medium difficult sfx music all samegame puzzle vs duel cpu ai bot closed stay open
  never`.split(/\s+/);

function valuesFor(name, setting) {
  const { control, options, min, max } = setting.form;
  const words = WORDS.filter((word) => setting.read(word, () => {}) !== undefined);
  if (control === 'choice') return [...options, ...words];
  if (control === 'switch') return ['on', 'off', ''];
  // A `target` of 1 was misread.
  if (control === 'number') return [String(name === 'target' ? 2 : min), String(max), ...words];
  return VALUES[name];
}

const site = useSite();
const [findings, attributes] = [[], []];
const note = (about, lines) => findings.push({ about, lines: [...new Set(lines)] });
after(() => {
  pin('surface', findings);
  pin('attributes', attributes);
});

it('the package', () => note('package', surface.packageFindings(checkout)));
it('rarer events', async () => note('events', await surface.rarerEventFindings(site)));

for (const { tag } of games) {
  it(tag, async () => {
    const used = await surface.elementFindings(site, tag);
    note(tag, [...used, ...surface.manifestFindings(checkout, tag)]);

    const { declared } = (await fromRelease(`src/games/${tag}/settings.ts`)).settings;
    const spellings = [...spellingsOf(declared)];
    const cases = Object.entries(declared).flatMap(([name, setting]) =>
      valuesFor(name, setting).map((value) => [name, value]),
    );
    const { defaults, samples } = await surface.readingsOf(site, tag, cases);
    const settings = Object.keys(declared).map((name) => ({
      spellings: spellings.filter(([, meant]) => meant === name).map(([spelling]) => spelling),
      values: {},
    }));
    cases.forEach(([name, value], index) => {
      const { byAttribute, byProperty } = samples[index];
      assert.deepEqual(byProperty, byAttribute);
      const isNews = (line) => line.startsWith(`${name}=`) || !defaults.includes(line);
      settings.find(({ spellings }) => spellings.includes(name)).values[value] =
        byAttribute.filter(isNews);
    });
    attributes.push({ tag, defaults, settings });
  });
}
