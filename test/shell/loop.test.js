import { expect } from '@open-wc/testing';
import { Loop } from '../../src/shell/play/loop.ts';

const MINUTE = 3600;

/** The ticks that a waiting game is given after eight hours. */
function ticksAfterANight(ticksToAlarm) {
  let ticks = 0;
  const loop = new Loop({
    isRunning: () => true,
    isMoving: () => false,
    ticksToAlarm: () => ticksToAlarm,
    draw: () => false,
    advance: (more) => (ticks += more),
  });
  try {
    performance.now = () => 0;
    loop.repaint({ setTimeout() {} });
    performance.now = () => 8 * 3_600_000;
    loop.catchUp();
  } finally {
    delete performance.now;
  }
  return ticks;
}

describe('a game that is left open for a night', () => {
  it('counts ten minutes of it, and so can still be saved', () => {
    expect(ticksAfterANight(Infinity)).to.equal(10 * MINUTE);
  });

  it('counts all of it against a time limit', () => {
    expect(ticksAfterANight(60)).to.equal(8 * 60 * MINUTE);
  });
});

/** What decoration is given in the frames of one second. */
function slowSteps(framesASecond) {
  const steps = [];
  let onFrame;
  const loop = new Loop({
    isRunning: () => false,
    isMoving: () => false,
    draw: ({ slowSeconds }) => steps.push(slowSeconds),
  });
  loop.wake({ requestAnimationFrame: (callback) => ((onFrame = callback), 1) });
  for (let frame = 0; frame < framesASecond; frame++) onFrame((frame * 1000) / framesASecond);
  return steps.filter(Boolean);
}

describe('decoration', () => {
  for (const rate of [30, 60, 120]) {
    it(`moves 30 times a second at ${rate} frames, and loses no time`, () => {
      const steps = slowSteps(rate);
      expect(steps.length).to.be.within(29, 30);
      expect(steps.reduce((sum, step) => sum + step)).to.be.closeTo(1, 1 / 25);
    });
  }
});
