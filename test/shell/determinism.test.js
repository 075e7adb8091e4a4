import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { Loop } from '../../src/shell/play/loop.ts';
import { playThrough, titleOf } from '../released/golden.js';
import { replayOf } from '../released/replay.js';

const goldens = await executeServerCommand('golden-games');

/** Plays through the real loop, on a screen that refreshes `hertz` times a second. */
function playInLoop(replay, hertz) {
  const loop = new Loop({
    isRunning: replay.isRunning,
    isMoving: () => true,
    ticksToAlarm: () => Infinity,
    draw: () => false,
    advance(ticks) {
      for (let i = 0; i < ticks && replay.isRunning(); i++) replay.tick();
    },
  });
  const frames = [];
  loop.wake({ requestAnimationFrame: (callback) => frames.push(callback), clearTimeout() {} });
  let count = 0;
  while (frames.length) frames.pop()((count++ * 1000) / hertz);
  return { result: replay.result(), seconds: count / hertz };
}

describe('a released game plays the same in this browser', () => {
  for (const golden of goldens) {
    it(titleOf(golden), async () => {
      expect(playThrough(await replayOf(golden))).to.deep.equal(golden.result);
    });
  }
});

describe('a released game plays the same, and takes as long, at any refresh rate', () => {
  for (const golden of new Map(goldens.map((golden) => [golden.tag, golden])).values()) {
    it(titleOf(golden), async () => {
      for (const hertz of [30, 60, 144, 240]) {
        const { result, seconds } = playInLoop(await replayOf(golden), hertz);
        expect(result, `at ${hertz} Hz`).to.deep.equal(golden.result);
        expect(seconds, `at ${hertz} Hz`).to.be.closeTo(golden.ticks / 60, 0.1);
      }
    });
  }
});
