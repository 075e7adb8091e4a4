// Sets a campaign up in the builder with files from the disk, and checks it wherever it is published.
import assert from 'node:assert/strict';
import { shown, until } from '../support/pages.js';
import { fieldOf, openGroups, previewOf } from './support.js';

const WORDS = {
  'piece-style': 'bare',
  accent: '#0a7',
  font: '"Source Sans 3", serif',
  'intro-text': 'Win a "bun" & more',
  'win-text': 'You made {score}!',
  'lose-text': 'Only {score}',
};

/** A file that a canvas has drawn. A `photo` is green noise, which packs badly. */
export async function imageFile(page, kind, width, height) {
  const type = kind === 'photo' ? 'image/jpeg' : 'image/png';
  const draw = ([kind, type, width, height]) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const ctx = canvas.getContext('2d');
    // A product leaves most of its sheet empty.
    if (kind === 'product') ctx.fillRect(width / 2, height / 2, width / 5, height / 10);
    for (let at = 0; kind === 'photo' && at < (width * height) / 16; at++) {
      ctx.fillStyle = `rgb(0 ${128 + 127 * Math.sin(at * at)} 0)`;
      ctx.fillRect(4 * (at % (width / 4)), 4 * Math.floor(at / (width / 4)), 4, 4);
    }
    return canvas.toDataURL(type).split(',')[1];
  };
  const buffer = Buffer.from(await page.evaluate(draw, [kind, type, width, height]), 'base64');
  return { name: `${kind}.${type.slice(6)}`, mimeType: type, buffer };
}

export const pick = (page, attribute, files) =>
  fieldOf(page, attribute).locator('[type=file]').first().setInputFiles(files);

export async function openCampaign(site) {
  const page = await site.openBuilder('fuzz-ball', WORDS);
  await openGroups(page);
  const product = await imageFile(page, 'product', 1000, 1000);
  await pick(page, 'background', await imageFile(page, 'photo', 2000, 1400));
  await pick(page, 'art', product);
  await pick(page, 'pieces', [product, product]);
  await until(previewOf(page), ({ config }) => config.background && config.art && config.pieces);
  return { page, config: await previewOf(page).evaluate(({ config }) => config) };
}

export async function assertCampaign(scope, expected) {
  const game = await shown(scope.locator('fuzz-ball'));
  await game.locator('[part=logo] img').waitFor();
  await until(game.locator('canvas'), (canvas) => {
    const [red, green] = canvas.getContext('2d').getImageData(canvas.width / 2, 3, 1, 1).data;
    return green > red + 20;
  });
  const { config, warnings } = await game.evaluate(({ config, warnings }) => ({
    config,
    warnings,
  }));
  const own = [
    'background',
    'art',
    'pieces',
    'pieceStyle',
    'accent',
    'font',
    'winText',
    'loseText',
  ];
  assert.deepEqual(warnings, []);
  // Compared as text, or a failure would print the images.
  assert.deepEqual(
    own.filter((name) => JSON.stringify(config[name]) !== JSON.stringify(expected[name])),
    [],
  );
  assert.equal(await game.locator('[part=intro]').textContent(), WORDS['intro-text']);
}
