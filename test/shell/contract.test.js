import { expect, fixture } from '@open-wc/testing';
import { THEMES } from '../../src/paint/themes.ts';
import {
  action,
  click,
  eventsOf,
  frames,
  framesRequested,
  mount,
  part,
  pictureOf,
  press,
  textOf,
  until,
  untilAsleep,
} from '../support/element.js';
import { games } from '../support/games.js';
import { win } from '../support/win.js';

const summary = (game) => game.events.map(({ type, status }) => status ?? type);

for (const { tag, game: definition, quickWin } of games) {
  describe(`<${tag}> keeps the contract`, () => {
    const mountWinnable = (more) => mount(tag, { ...quickWin.attributes, ...more });

    it('is ready, silent and asleep as a bare tag', async () => {
      const game = await mount(tag);
      expect([game.status, game.score, game.level, game.best]).to.eql(['ready', 0, 1, 0]);
      expect(game.warnings).to.eql([]);
      expect(game.events).to.eql([]);
      expect(game.getAttributeNames()).to.eql(['storage']);
      expect(await framesRequested()).to.equal(0);
      for (const name of ['frame', 'hud', 'canvas', 'button']) expect(part(game, name)).to.exist;
      if (!definition.turnBased) expect(part(game, 'play')).to.exist;
    });

    it('gives a snapshot that is plain JSON', async () => {
      const snapshot = (await mount(tag, { time: '90' })).snapshot();
      expect(JSON.parse(JSON.stringify(snapshot))).to.eql(snapshot);
      expect(snapshot.timeLeft).to.equal(90);
    });

    it('takes its methods in any state, and leaves focus alone', async () => {
      const game = await mount(tag);
      const statuses = [
        'pause',
        'resume',
        'start',
        'start',
        'pause',
        'pause',
        'start',
        'pause',
        'restart',
      ].map((method) => (game[method](), game.status));
      expect(statuses.join(' ')).to.equal(
        'ready ready playing playing paused paused playing paused playing',
      );
      expect(summary(game).join(' ')).to.equal(
        'playing game-start paused playing paused playing game-start',
      );
      await game.updateComplete;
      expect(document.activeElement).to.equal(document.body);
    });

    it('deals the same game for the same seed, also after a restart', async () => {
      const game = await mount(tag, { seed: 'Same' });
      const opening = game.snapshot();
      game.start();
      await frames(3);
      game.restart();
      expect(game.snapshot()).to.eql(opening);
      expect(eventsOf(game, 'game-start').map(({ seed }) => seed)).to.eql(['Same', 'Same']);
    });

    it('reports a win in order, with deltas that add up', async () => {
      const game = await mountWinnable();
      await win(game, quickWin);
      const scores = eventsOf(game, 'score');
      expect(scores.reduce((sum, { delta }) => sum + delta, 0))
        .to.equal(game.score)
        .and.be.above(0);
      expect(scores.at(-1).score).to.equal(game.score);
      expect(summary(game).slice(-2)).to.eql(['over', 'game-over']);
      expect(eventsOf(game, 'level-up')).to.eql([]);
      expect(eventsOf(game, 'game-over')).to.have.length(1);
      const { score } = game;
      expect(game.events.at(-1)).to.include({
        game: tag,
        won: true,
        reason: 'cleared',
        score,
        best: score,
      });

      expect(textOf(part(game, 'overlay'))).to.include(score.toLocaleString('en'));
      await untilAsleep();
      await click(part(game, 'play'));
      expect([game.status, game.score, game.best]).to.eql(['playing', 0, score]);
    });

    it('ends when the time is up', async () => {
      const game = await mount(tag, { time: '1' });
      game.start();
      await until(() => game.status === 'over');
      expect(game.events.at(-1)).to.include({ reason: 'time', seconds: 1, won: false });
    });

    it('stays consistent when a listener restarts it', async () => {
      const game = await mountWinnable();
      game.addEventListener('score', () => game.restart(), { once: true });
      await win(game, quickWin, () => eventsOf(game, 'game-start').length > 1);
      expect([game.status, game.score]).to.eql(['playing', 0]);
      expect(summary(game).slice(-2)).to.eql(['score', 'game-start']);
    });

    it('sleeps while paused, and nothing moves', async () => {
      const game = await mount(tag, { time: '90' });
      game.start();
      await frames(3);
      game.pause();
      const paused = game.snapshot();
      expect(await framesRequested()).to.equal(0);
      expect(game.snapshot()).to.eql(paused);
    });

    it('pauses and resumes by key and by button', async () => {
      const game = await mount(tag);
      game.start();
      game.focus();
      await press('p', 'p', 'Escape');
      await click(part(game, 'play'));
      await click(action(game, 'pause'));
      await press(' ');
      expect(summary(game).slice(2).join(' ')).to.equal(
        'paused playing paused playing paused playing',
      );
    });

    it('pauses when focus goes elsewhere', async () => {
      const game = await mount(tag);
      const input = await fixture('<input>');
      game.start();
      game.focus();
      input.focus({ preventScroll: true });
      await until(() => game.status === 'paused');
    });

    it('changes its look at once, and its rules at the next game', async () => {
      const game = await mount(tag, { seed: 'a', colors: 'red, blue, gold' });
      game.time = 60;
      expect(game.snapshot().timeLeft).to.equal(60);
      game.start();
      game.pause();
      const before = pictureOf(game);
      game.time = 30;
      game.colors = ['teal', 'pink', 'gray'];
      await game.updateComplete;
      expect(pictureOf(game)).not.to.equal(before);
      expect(game.snapshot().timeLeft).to.be.above(50);
      game.restart();
      expect(game.snapshot().timeLeft).to.be.closeTo(30, 0.1);
    });

    it('paints every theme differently, and leaves symbols out on request', async () => {
      const game = await mount(tag, { seed: 'a' });
      const pictures = new Set();
      for (const theme of Object.keys(THEMES)) {
        game.theme = theme;
        await game.updateComplete;
        pictures.add(pictureOf(game));
      }
      game.symbols = false;
      await game.updateComplete;
      expect(pictures.add(pictureOf(game)).size).to.equal(Object.keys(THEMES).length + 1);
    });

    it('fits a 240 px box and the window, with square pixels', async () => {
      const game = await mount(tag);
      expect(part(game, 'frame').offsetHeight).to.be.at.most(innerHeight);
      game.style.width = '240px';
      const canvas = part(game, 'canvas');
      await until(() => canvas.width <= 240 * devicePixelRatio);
      const box = canvas.getBoundingClientRect();
      expect(canvas.width).to.be.closeTo(box.width * devicePixelRatio, 1);
      expect(canvas.height).to.be.closeTo(box.height * devicePixelRatio, 1);
      for (const bar of game.shadowRoot.querySelectorAll('[part~="hud"]')) {
        expect(bar.scrollWidth).to.be.at.most(240);
      }
    });

    it('warns about a bad value in every setting, and still plays', async () => {
      const checked = Object.entries(definition.settings.declared).filter(
        ([, { read }]) => read('?!', () => {}) === undefined,
      );
      const game = await mount(tag);
      for (const [name] of checked) game[name] = '?!';
      expect(game.warnings).to.have.length(checked.length);
      for (const warning of game.warnings)
        expect(warning).to.match(new RegExp(`^<${tag}> [a-z-]+="\\?!" .* It takes `));
      game.start();
      expect(game.status).to.equal('playing');
    });
  });
}
