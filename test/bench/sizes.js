// What a page fetches.
import { languages, tags } from '../../scripts/project.js';
import { LOADER, markup } from '../support/pages.js';
import { brotliSize, gzippedSize, printTable } from './measure.js';

function weigh(...files) {
  const [gzip, brotli] = [gzippedSize, brotliSize].map((sizeOf) =>
    files.reduce((sum, file) => sum + sizeOf(file), 0).toFixed(1),
  );
  return `${gzip} (${brotli})`;
}

/** In the order in which the loader asks for them. */
function filesFor(lab, tag) {
  return lab.withPage({ head: LOADER, body: markup(tag) }, async (page) => {
    await page.locator(tag).getByRole('button').first().waitFor();
    const addresses = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    return addresses.flatMap((address) => address.split('/dist/')[1] ?? []);
  });
}

export async function sizes(lab) {
  const rows = [];
  for (const tag of tags) {
    const files = await filesFor(lab, tag);
    const toPicture = files.slice(
      0,
      files.findLastIndex((file) => /-scene|picture/.test(file)) + 1,
    );
    rows.push([`\`<${tag}>\``, weigh(...toPicture), weigh(...files), weigh(`${tag}.js`)]);
  }
  printTable(
    'Size',
    ['Game', 'Loader: first picture', 'Loader: ready to play', '`<tag>.js`'],
    rows,
  );

  const largest = languages
    .map((lang) => `locales/${lang}.js`)
    .reduce((a, b) => (gzippedSize(b) > gzippedSize(a) ? b : a));
  printTable(
    'Other files',
    ['File', 'kB'],
    ['loader.js', 'arcade-elements.js', 'online.js', largest].map((file) => [
      file === largest ? 'The largest language' : `\`${file}\``,
      weigh(file),
    ]),
  );
}
