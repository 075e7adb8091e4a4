import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { advance } from '../../src/core/rules.ts';
import { Loop } from '../../src/shell/play/loop.ts';
import { games } from '../support/games.js';
import { deal } from '../support/rules.js';

/** Replays a recording through the real loop, on a screen that refreshes `hertz` times a second. */
function replay({ rules }, state, { commands, tick }, hertz) {
  const waiting = [...commands];
  const isRunning = () => (state.tick < tick || waiting.length > 0) && !state.outcome;
  const loop = new Loop({
    isRunning,
    isMoving: () => true,
    ticksToAlarm: () => Infinity,
    draw: () => false,
    advance(ticks) {
      for (let i = 0; i < ticks && isRunning(); i++) {
        while (waiting[0]?.[0] === state.tick) rules.apply(state, waiting.shift()[1]);
        advance(rules, state);
        state.happenings.length = 0;
      }
    },
  });
  const frames = [];
  loop.wake({ requestAnimationFrame: (callback) => frames.push(callback), clearTimeout() {} });
  for (let count = 0; frames.length; count++) frames.pop()((count * 1000) / hertz);
}

describe('the same game everywhere', () => {
  for (const { tag, game } of games) {
    const modes = game.settings.declared.mode?.form.options.map((mode) => ({ mode })) ?? [{}];
    for (const attributes of modes) {
      it(`<${tag}> ${attributes.mode ?? ''} ends as it did in Node, at any refresh rate`, async function () {
        this.timeout(60_000);
        const setup = { tag, attributes, seed: 'Grüße 🎲', seconds: 60 };
        const recording = await executeServerCommand('record', setup);
        expect(recording.commands.length).to.be.above(5);
        expect(recording.score).to.be.above(0);
        for (const hertz of [30, 60, 144, 240]) {
          const state = deal(game, attributes, setup.seed);
          replay(game, state, recording, hertz);
          expect(JSON.stringify(state) === recording.state, `at ${hertz} Hz`).to.equal(true);
        }
      });
    }
  }
});
