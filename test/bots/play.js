import { advance } from '../../src/core/rules.ts';
import { TICKS_PER_SECOND } from '../../src/core/state.ts';

/**
 * Lets a bot play until the game ends, `until(state)` holds or `seconds` of playing time pass.
 *
 * Each game's file in this folder exports `createBot(skill, seed)`, where `skill` is `perfect`,
 * `skilled` or `casual`. A bot is a function that is shown the state before every tick and returns
 * the commands to give. It never changes the state, nor draws from the state's generator.
 *
 * Returns the commands with their ticks, which replay the game, and everything that happened.
 */
export function play(rules, state, bot, { seconds = 3600, until = () => false } = {}) {
  const commands = [];
  const happenings = [];
  const lastTick = state.tick + seconds * TICKS_PER_SECOND;
  while (!state.outcome && state.tick < lastTick && !until(state)) {
    for (const command of bot(state)) {
      commands.push([state.tick, command]);
      rules.apply(state, command);
    }
    advance(rules, state);
    happenings.push(...state.happenings.splice(0));
  }
  return { commands, happenings };
}
