// How much of a phone's screen the playfield takes.
import { tags } from '../../scripts/project.js';
import { markup, SCRIPT, shown } from '../support/pages.js';
import { phone, settled, SIDEWAYS, UPRIGHT } from '../support/phone.js';
import { printTable } from './measure.js';

const head = `<style>body { margin: 16px }</style>${SCRIPT}`;

export async function screenShare(lab) {
  const rows = [];
  for (const size of [UPRIGHT, SIDEWAYS]) {
    for (const [way, attributes] of [
      ['In the page'],
      ['`size="auto"`', { size: 'auto' }],
      ['Expanded'],
    ]) {
      const shares = [];
      for (const tag of tags) {
        const share = await lab.withPage(
          { body: markup(tag, attributes), head, ...phone(size) },
          async (page) => {
            const game = await shown(page.locator(tag));
            if (way === 'Expanded') await game.locator('[part~="expand"]').tap();
            await settled(game);
            const { width, height } = await game.locator('canvas').boundingBox();
            const isTaken =
              !attributes || (await game.evaluate((it) => 'size' in it && !it.warnings.length));
            return isTaken
              ? `${Math.round((100 * width * height) / (size.width * size.height))}%`
              : '';
          },
        );
        shares.push(share);
      }
      rows.push([`${size.width}×${size.height}`, way, ...shares]);
    }
  }
  printTable('Share of the screen', ['Screen', '', ...tags.map((tag) => `\`<${tag}>\``)], rows);
}
