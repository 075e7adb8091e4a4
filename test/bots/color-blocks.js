import { between, chance, createRandom } from '../../src/core/random.ts';
import { groupAt, largestGroup } from '../../src/games/color-blocks/grid.ts';

/** `thinking` is in ticks for each move, and `insight` the chance of seeing the largest group. */
const SKILLS = {
  perfect: { thinking: 12, insight: 1 },
  skilled: { thinking: 50, insight: 0.7 },
  casual: { thinking: 80, insight: 0.3 },
};

export function createBot(skill = 'perfect', seed = 'bot') {
  const { thinking, insight } = SKILLS[skill];
  const random = createRandom(seed);
  const anyGroup = (grid) => {
    for (;;) {
      const group = groupAt(grid, between(random, 0, grid.cells.length - 1));
      if (group.length > 1) return group;
    }
  };
  return ({ grid, tick }) => {
    if (tick % thinking) return [];
    const [cell] = chance(random, insight) ? largestGroup(grid) : anyGroup(grid);
    return [{ type: 'remove', cell }];
  };
}
