import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pinned } from '../released/pinned.js';
import { waitFor } from '../support/wait.js';
import { useDemo } from './support.js';

const site = useDemo();

/** The attributes of each such tag, in whichever frame it is. */
async function tagsIn(page, tag) {
  const read = (games) =>
    games.map((game) => Object.fromEntries([...game.attributes].map((a) => [a.name, a.value])));
  const found = page.frames().map((frame) => frame.locator(tag).evaluateAll(read));
  // A frame may be replaced while it is asked.
  return (await Promise.allSettled(found)).flatMap(({ value }) => value ?? []);
}

describe("a link that a release's builder wrote", () => {
  for (const { release, link, tag, format, attributes } of pinned('links')) {
    it(`opens whole: ${tag} as ${format}, of ${release}`, async () => {
      const page = await site.openDemo(link);
      const [name] = Object.keys(attributes);
      let previewed;
      await waitFor('the preview', async () => {
        return (previewed = (await tagsIn(page, tag)).find((found) => name in found));
      });
      assert.deepEqual(previewed, { ...previewed, ...attributes });
      const chosen = await page.locator(':checked').evaluateAll((all) => all.map((o) => o.value));
      assert.ok(chosen.includes(format), `${format} is not among ${chosen}`);
    });
  }
});
