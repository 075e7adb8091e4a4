// Feeds the built verifier damaged recordings, the same ones each time, and prints what came of them.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { verify } from '../../dist/esm/verify.js';
import { checksumOf } from '../../src/recording/format.ts';

const stored = JSON.parse(readFileSync(new URL('version-1.json', import.meta.url)));
/** Only the opening, so that a case which is still sound is soon played. */
const openings = stored.map(({ recording }) => {
  const commands = recording.commands.slice(0, 8);
  const opening = { ...recording, commands, ticks: commands.reduce((sum, [n]) => sum + n, 0) };
  return { ...opening, checksum: checksumOf(opening) };
});

const EDGES = [0, -1, 1, 2, 99, 1e9, 2 ** 53, 0.5, '', 'none', 'R'.repeat(70_000), '__proto__'];
const anyValue = fc.oneof(
  fc.constantFrom(...EDGES),
  fc.integer({ min: 0, max: 120 }),
  fc.anything(),
);
const opening = fc.constantFrom(...openings);

function placesIn(value) {
  if (typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** One value is replaced, and the checksum made good, so that the damage gets past it. */
const tampered = fc.tuple(opening, fc.nat(), anyValue).map(([recording, at, value]) => {
  const copy = structuredClone(recording);
  const places = placesIn(copy);
  const [owner, key] = places[at % places.length];
  owner[key] = value;
  return copy.settings ? { ...copy, checksum: checksumOf(copy) } : copy;
});

const garbled = fc
  .tuple(opening, fc.nat(), fc.nat(12), fc.string({ maxLength: 3 }))
  .map(([recording, at, length, inserted]) => {
    const text = JSON.stringify(recording);
    const start = at % text.length;
    return text.slice(0, start) + inserted + (length ? text.slice(start + length) : '');
  });

const HUGE = [
  '['.repeat(1_999_999),
  '['.repeat(900_000) + ']'.repeat(900_000),
  `[${'{},'.repeat(600_000)}{}]`,
  { ...openings[0], commands: Array(2 ** 32 - 1) },
  // Small, until it is written out.
  [...Array(40)].reduce((half) => [half, half], []),
];

const numRuns = 3000 * Number(process.env.FUZZ_ROUNDS ?? 1);
const kinds = fc.oneof({ arbitrary: tampered, weight: 4 }, garbled, fc.anything());
const outcomes = {};
for (const input of [...HUGE, ...fc.sample(kinds, { seed: 1, numRuns })]) {
  const { ok, error, score } = verify(input);
  const outcome = ok ? `ok ${Number.isFinite(score)}` : error.replace(/".*"|\d+/gs, '#');
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
}
console.log(JSON.stringify(outcomes));
