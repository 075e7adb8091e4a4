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
