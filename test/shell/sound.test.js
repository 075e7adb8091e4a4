import { expect, fixtureCleanup } from '@open-wc/testing';
import { CUES, playCue } from '../../src/shell/sound/cues.ts';
import { Music } from '../../src/shell/sound/music.ts';
import { createMixer } from '../../src/shell/sound/voice.ts';
import { find, finish, mountOneMove } from '../support/blocks.js';
import { action, click, clickField, mount, press, until } from '../support/element.js';
import { games } from '../support/games.js';
import { replace } from '../support/replace.js';

const RATE = 22_050;

async function render(seconds, play) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  play(createMixer(context).input);
  return (await context.startRendering()).getChannelData(0);
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const crossingsOf = (samples) => samples.filter((sample, i) => sample * samples[i - 1] < 0).length;

describe('sound, rendered offline', () => {
  for (const cue of Object.keys(CUES)) {
    it(`${cue} is heard, does not clip, and ends`, async () => {
      const samples = await render(2, (input) => playCue(input, cue, 0));
      expect(peakOf(samples)).to.be.within(0.04, 0.7);
      expect(peakOf(samples.subarray(1.7 * RATE))).to.be.below(0.001);
    });
  }

  it('rises in pitch through a combo', async () => {
    const pitches = [];
    for (const step of [0, 1, 2, 5]) {
      pitches.push(crossingsOf(await render(0.2, (input) => playCue(input, 'pop', 0, step))));
    }
    for (let i = 1; i < pitches.length; i++) expect(pitches[i]).to.be.above(pitches[i - 1]);
  });

  it('leaves room for a tune with every effect at once, three times over', async () => {
    const cues = Object.keys(CUES).flatMap((cue) => [cue, cue, cue]);
    const effects = await render(1, (input) => cues.forEach((cue) => playCue(input, cue, 0)));
    expect(peakOf(effects)).to.be.within(0.5, 0.76);
  });

  for (const { tag, game } of games) {
    it(`the tune of <${tag}> is well written, and plays on under the effects`, async () => {
      for (const voice of [game.tune.melody, game.tune.bass]) {
        for (const step of voice.trim().split(/\s+/))
          expect(step).to.match(/^([A-G][#b]?\d|[-.])$/);
      }
      const samples = await render(24, (input) => new Music(game.tune).scheduleAhead(input, 24));
      expect(peakOf(samples)).to.be.below(0.24);
      for (let start = 0; start < samples.length; start += 2 * RATE) {
        expect(peakOf(samples.subarray(start, start + 2 * RATE))).to.be.above(0.02);
      }
    });
  }
});

describe('sound in a page', () => {
  let contexts;
  let notes;
  const isRunning = () => contexts.map(({ wanted }) => wanted);

  // A test machine has no speakers, so this notes what is asked of the context.
  beforeEach(async () => {
    fixtureCleanup();
    await Promise.resolve();
    localStorage.clear();
    contexts = [];
    notes = 0;
    class Watched extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    }
    for (const method of ['resume', 'suspend', 'close']) {
      const real = AudioContext.prototype[method];
      Watched.prototype[method] = function () {
        this.wanted = method;
        return real.call(this);
      };
    }
    replace(window, 'AudioContext', Watched);
    const { start } = OscillatorNode.prototype;
    replace(OscillatorNode.prototype, 'start', function (at) {
      notes++;
      start.call(this, at);
    });
  });
  after(() => localStorage.clear());

  it('is off unless asked for', async () => {
    await finish(await mountOneMove());
    expect(contexts).to.eql([]);
  });

  it('is resumed at the next press, after a phone has interrupted it', async () => {
    const game = await mount('color-blocks', { sound: 'effects' });
    game.start();
    await game.updateComplete;
    await click(action(game, 'hint'));
    await until(() => notes > 0);
    Object.defineProperty(contexts[0], 'state', { value: 'interrupted' }).wanted = undefined;
    await press('ArrowUp');
    expect(isRunning()).to.eql(['resume']);
  });

  it('waits for a gesture', async () => {
    replace(navigator, 'userActivation', { value: { hasBeenActive: false } });
    const game = await mount('color-blocks', { sound: 'on' });
    game.start();
    await game.updateComplete;
    expect(contexts).to.eql([]);
    await click(action(game, 'hint'));
    await until(() => notes > 0);
  });

  it('shares one context, which rests on pause and closes with the last game', async () => {
    const both = [
      await mount('color-blocks', { sound: 'on' }),
      await mount('color-blocks', { sound: 'on' }),
    ];
    await click(action(both[1], 'hint'));
    expect(contexts).to.eql([]);
    for (const game of both) game.start();
    both[0].pause();
    expect(isRunning()).to.eql(['resume']);
    both[1].pause();
    expect(isRunning()).to.eql(['suspend']);
    for (const game of both) game.remove();
    await until(() => isRunning()[0] === 'close');
  });

  it('remembers a mute over the attribute, for every game on the page', async () => {
    const mountLoud = () => mount('color-blocks', { sound: 'on', storage: 'on' });
    const [other, game] = [await mountLoud(), await mountLoud()];
    game.focus();
    await press('m');
    const later = await mountLoud();
    later.start();
    for (const each of [game, other, later]) expect(action(each, 'unmute')).to.exist;
    expect(contexts).to.eql([]);
  });

  it('remembers a wish for sound, unless the author says off', async () => {
    await click(action(await mountOneMove({ storage: 'on' }), 'unmute'));
    expect(action(await mountOneMove({ storage: 'on' }), 'mute')).to.exist;
    expect(action(await mountOneMove({ storage: 'on', sound: 'off' }), 'unmute')).to.exist;
  });

  it('switches effects and music apart', async () => {
    const game = await mount('color-blocks', { sound: 'effects' });
    const positions = () =>
      ['effects', 'music'].map((name) => action(game, name).getAttribute('aria-checked'));
    await click(action(game, 'menu'));
    expect(positions()).to.eql(['true', 'false']);
    await click(action(game, 'music'));
    await click(action(game, 'effects'));
    expect(positions()).to.eql(['false', 'true']);
    await click(find(game, '.menu [data-action="close"]'));
    game.start();
    expect(notes).to.be.above(0);
  });

  it('plays the same game with sound as without', async () => {
    const boards = [];
    for (const sound of ['on', 'off']) {
      const game = await mountOneMove({ mode: 'endless', seed: 'a', sound });
      await clickField(game, 0.5, 0.75);
      boards.push([game.score, game.snapshot()]);
    }
    expect(notes).to.be.above(0);
    expect(boards[0]).to.eql(boards[1]);
  });
});
