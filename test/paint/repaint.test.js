import { expect } from '@open-wc/testing';
import { Run } from '../../src/core/run.ts';
import { Surface } from '../../src/paint/surface.ts';
import { Session } from '../../src/shell/play/session.ts';
import { games } from '../support/games.js';
import { read } from '../support/rules.js';
import { differingPixels, surfaceOn } from './canvas.js';

const WIDTH = 280;
const TICKS_A_FRAME = 3;
const FRAMES = 240;
/** Smoothed edges come out a little differently under a clip. */
const TOLERANCE = 48;

/** Takes no one's word for where they paint. */
class Unbounded extends Surface {
  paint(paint) {
    super.paint(paint);
  }
}

const ignore = () => {};
const services = {
  text: () => '+10',
  isTurned: () => false,
  redraw: ignore,
  shake: ignore,
  cardsFor: ignore,
};

describe('repainting only what changed', () => {
  for (const { tag, game } of games) {
    it(`gives <${tag}> the same picture as painting everything`, async function () {
      this.timeout(60_000);
      const { createBot } = await import(`../bots/${tag}.js`);
      const bot = createBot('skilled', 'repaint');
      const { config } = read(game.settings, { seed: 'repaint' });
      const run = new Run(game.rules, config, 'repaint');
      const { state } = run;
      const { field, view, stage } = new Session(game, run, services, { status: 'playing' });
      const drawOn = ({ canvas, surface }, seconds) => {
        view.draw(surface, { seconds, slowSeconds: seconds, blend: 1 });
        stage.effects.draw(surface, seconds);
        surface.present();
        return canvas;
      };
      const kept = surfaceOn(Surface, field, WIDTH);
      for (let frame = 0; frame < FRAMES && state.level === 1; frame++) {
        const shown = drawOn(kept, TICKS_A_FRAME / 60);
        if (frame % 13 === 12) {
          const fresh = drawOn(surfaceOn(Unbounded, field, WIDTH), 0);
          expect(differingPixels(shown, fresh, TOLERANCE), `frame ${frame}`).to.equal(0);
        }
        for (let tick = 0; tick < TICKS_A_FRAME; tick++) {
          for (const command of bot(state)) run.send(command);
          run.advance();
          for (const happening of state.happenings.splice(0)) view.react(happening);
        }
      }
      const { width, height } = kept.canvas;
      const { data } = kept.canvas.getContext('2d').getImageData(0, 0, width, height);
      expect(
        data.some((alpha, index) => index % 4 === 3 && alpha < 255),
        'see-through',
      ).to.equal(false);
      expect(state.score).to.be.above(0);
    });
  }
});
