import { Run } from '../../src/core/run.ts';
import { TICKS_PER_SECOND } from '../../src/core/state.ts';
import { recordingOf } from '../../src/recording/write.ts';
import { read } from '../support/rules.js';

/** Lets a game's bot play through a `Run`, which must take every command. Works in Node too. */
export async function record(tag, attributes = {}, options = {}) {
  const { skill = 'skilled', seconds = 30, seed = 'recorded' } = options;
  const { game } = await import(`../../src/games/${tag}/game.ts`);
  const bot = (await import(`./${tag}.js`)).createBot(skill, seed);
  const run = new Run(game.rules, read(game.settings, attributes).config, seed);
  while (!run.result && run.state.tick < seconds * TICKS_PER_SECOND) {
    for (const command of bot(run.state)) {
      const refusal = run.send(command);
      if (refusal && !run.result) throw new Error(`${JSON.stringify(command)}: ${refusal}`);
    }
    run.advance();
    run.state.happenings.length = 0;
  }
  return { run, recording: recordingOf(game, run) };
}
