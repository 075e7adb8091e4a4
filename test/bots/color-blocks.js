import { between, chance, createRandom } from '../../src/core/random.ts';
import { groupAt } from '../../src/games/color-blocks/grid.ts';

/**
 * `thinking` is in ticks for each move, and `ideas` is how many groups are noticed in that time.
 * `care` is the chance of taking the highest of them and not the largest. That is the knack of the
 * game: new blocks bring new groups only at the top, so those below are best kept in reserve.
 */
const SKILLS = {
  perfect: { thinking: 12, ideas: 8, care: 1 },
  skilled: { thinking: 50, ideas: 4, care: 0.8 },
  casual: { thinking: 80, ideas: 2, care: 0 },
};

export function createBot(skill = 'perfect', seed = 'bot') {
  const { thinking, ideas, care } = SKILLS[skill];
  const random = createRandom(seed);
  const anyGroup = (grid) => {
    for (;;) {
      const group = groupAt(grid, between(random, 0, grid.cells.length - 1));
      if (group.length > 1) return group;
    }
  };
  return ({ grid, tick }) => {
    if (tick % thinking) return [];
    const isCareful = chance(random, care);
    let best = { worth: -Infinity };
    for (let idea = 0; idea < ideas; idea++) {
      const group = anyGroup(grid);
      const worth = isCareful ? -Math.max(...group) : group.length;
      if (worth > best.worth) best = { worth, cell: group[0] };
    }
    return [{ type: 'remove', cell: best.cell }];
  };
}
