import { between, chance, createRandom } from '../../src/core/random.ts';
import { planShot } from '../../src/games/hex/tactics.ts';

/**
 * `thinking` is in ticks for each shot, and `error` in hundredths of a degree. `alert` is the
 * chance of considering a bank shot, and that of considering a swap.
 */
const SKILLS = {
  perfect: { thinking: 6, error: 0, alert: 1 },
  skilled: { thinking: 75, error: 100, alert: 0.85 },
  casual: { thinking: 110, error: 250, alert: 0.3 },
};

/** Plays either hex game, as `player`. */
export function createBot(skill = 'perfect', seed = 'bot', player = 1) {
  const { thinking, error, alert } = SKILLS[skill];
  const random = createRandom(seed);
  let waited = 0;
  return ({ wells, match }) => {
    const well = wells[player - 1];
    if (well.shot || ++waited < thinking) return [];
    waited = 0;
    const insight = { bounces: Number(chance(random, alert)), swaps: chance(random, alert), error };
    const { angle, swap } = planShot(well, match, insight);
    const slip = between(random, -error, error) + between(random, -error, error);
    return [
      ...(swap ? [{ type: 'swap', player }] : []),
      { type: 'aim', player, angle: angle + slip },
      { type: 'fire', player },
    ];
  };
}
