import { expect } from '@open-wc/testing';
import { ScoreCounter } from '../../src/shell/canvas/score-counter.ts';

/** Each number shown on the way from one score to another, at 60 frames a second. */
function stepsBetween(from, to) {
  const counter = Object.assign(new ScoreCounter(), { shown: from });
  const steps = [];
  for (let frame = 0; frame < 60; frame++) {
    if (counter.approach(to, frame && 1 / 60)) steps.push([frame, counter.shown]);
  }
  return steps;
}

describe('the score on show', () => {
  it('shows a small gain at once', () => {
    expect(stepsBetween(0, 30)).to.eql([[0, 30]]);
  });

  it('counts up from the first frame, in fewer steps than frames', () => {
    expect(stepsBetween(0, 400)).to.eql([
      [0, 260],
      [7, 400],
    ]);
  });

  it('takes more steps over a large gain', () => {
    expect(stepsBetween(0, 2000).map(([, shown]) => shown)).to.eql([1300, 1755, 1955, 2000]);
  });

  it('takes a loss at once', () => {
    expect(stepsBetween(5000, 20)).to.eql([[0, 20]]);
  });
});
