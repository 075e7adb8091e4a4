import assert from 'node:assert/strict';
import { frames } from '../support/gallery.js';
import { phone, SIDEWAYS, UPRIGHT } from '../support/phone.js';

/** A phone both ways up, and a desktop that is tall enough to reach every cap. */
export const SCREENS = [
  phone(UPRIGHT),
  phone(SIDEWAYS),
  { viewport: { width: 1280, height: 900 } },
];

/** Watches layout shifts from the moment that the page opens. */
export const WATCH_SHIFTS = `<script>
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
    .observe({ type: 'layout-shift', buffered: true });
</script>`;

/** Opens a page with its scripts held back, and checks that their arrival leaves the text below in place. */
export async function assertStill(page, address, tag) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto(address, { waitUntil: 'commit' });
  const below = page.getByText('The end.');
  await below.waitFor();
  await frames(page);
  const before = await below.boundingBox();
  release();
  await page.locator(`${tag}:defined [part~=hud]`).first().waitFor();
  await frames(page);
  const where = `${address} at ${Object.values(page.viewportSize()).join('x')}`;
  const pixels = Math.abs((await below.boundingBox()).y - before.y);
  assert.ok(pixels < 1, `the text below moved ${pixels}px in ${where}`);
  const shift = await page.evaluate(() => window.shift);
  assert.ok(shift < 0.01, `the layout shift was ${shift} in ${where}`);
}
