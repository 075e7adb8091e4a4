import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pinned } from '../released/pinned.js';
import { shown, useSite } from '../support/pages.js';
import { openEditor } from './support/editor.js';
import { RELEASES } from './support/releases.js';
import { attributesOf, useWordPress } from './support/site.js';

const site = useSite();
const blocks = pinned('blocks');
const content = blocks.map((block) => block.content).join('\n\n');

async function assertWhole(scope) {
  for (const [index, { tag, attributes }] of blocks.entries()) {
    const earlier = blocks.slice(0, index).filter((block) => block.tag === tag);
    const found = await attributesOf(await shown(scope.locator(tag).nth(earlier.length)));
    assert.deepEqual(found, { ...found, ...attributes });
  }
}

describe("blocks that a release's plugin saved", () => {
  const wordpress = useWordPress(site, RELEASES[0]);

  it('reach a visitor whole', async () => {
    const { link } = await wordpress.publish(content);
    await assertWhole(await wordpress.visit(link));
  });

  it('open whole in the editor, and are whole when saved again', async () => {
    const { id } = await wordpress.publish(content, { status: 'draft' });
    const editor = await openEditor(wordpress, RELEASES[0], id);
    await assertWhole(editor.block);
    await assertWhole(await wordpress.visit((await editor.publish()).link));
  });
});
