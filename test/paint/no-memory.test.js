// iOS answers `getContext` with null while it is out of canvas memory.
import { expect } from '@open-wc/testing';
import { Run } from '../../src/core/run.ts';
import { drawLabel } from '../../src/paint/label.ts';
import { Surface } from '../../src/paint/surface.ts';
import { croppedThumbnailOf, thumbnailOf } from '../../src/paint/thumbnail.ts';
import { Session } from '../../src/shell/play/session.ts';
import { games } from '../support/games.js';
import { replace } from '../support/replace.js';
import { read } from '../support/rules.js';
import { differingPixels, look, surfaceOn } from './canvas.js';

const WIDTH = 280;
/** Smoothed edges come out a little differently under a clip. */
const TOLERANCE = 48;
const { getContext } = HTMLCanvasElement.prototype;

/** Refuses a context to some of the canvases that have none yet, until `free` is called. */
function runOut(isRefused) {
  const served = new WeakSet();
  const shortage = { refusals: 0 };
  shortage.free = replace(HTMLCanvasElement.prototype, 'getContext', function (kind) {
    if (!served.has(this) && isRefused(this)) {
      shortage.refusals++;
      return null;
    }
    served.add(this);
    return getContext.call(this, kind, { willReadFrequently: true });
  });
  return shortage;
}

const SHORTAGES = {
  'any canvas': () => true,
  'the playfield': (canvas, playfield) => canvas === playfield,
  layers: (canvas, playfield) => canvas !== playfield && canvas.width === playfield.width,
  sprites: (canvas, playfield) => canvas.width !== playfield.width,
};

const ignore = () => {};
const services = {
  text: () => '+10',
  isTurned: () => false,
  redraw: ignore,
  shake: ignore,
  cardsFor: ignore,
};

function sceneOf(game) {
  const run = new Run(game.rules, read(game.settings).config, 'no memory');
  const { field, view } = new Session(game, run, services, { status: 'playing' });
  const draw = (surface) => {
    view.draw(surface, { seconds: 0, slowSeconds: 0, blend: 1 });
    drawLabel(surface, 'Combo', { x: 0, y: 2 }, 1);
    surface.present();
  };
  return { field, draw };
}

describe('out of canvas memory', () => {
  for (const { tag, game } of games) {
    for (const [what, isRefused] of Object.entries(SHORTAGES)) {
      it(`for ${what}, <${tag}> goes on, and is whole in the first frame after`, () => {
        const { field, draw } = sceneOf(game);
        const whole = surfaceOn(Surface, field, WIDTH);
        const { width, height } = whole.canvas;
        const playfield = Object.assign(document.createElement('canvas'), { width, height });
        const shortage = runOut((canvas) => isRefused(canvas, playfield));
        const surface = new Surface(playfield, field, look, 1);
        for (let frame = 0; frame < 3; frame++) draw(surface);
        expect(shortage.refusals).to.be.above(0);

        shortage.free();
        draw(surface);
        // Twice, as a turned sprite is drawn another way once it has held its angle.
        draw(whole.surface);
        draw(whole.surface);
        const differing = differingPixels(playfield, whole.canvas, TOLERANCE);
        expect(differing / (width * height)).to.be.below(0.001);
      });
    }
  }

  it('a sprite leaves no trail where the backdrop is missing', () => {
    const { canvas, surface } = surfaceOn(Surface, { width: 20, height: 20 }, 200);
    const dot = { width: 2, height: 2, paint: (ctx) => ctx.fillRect(-1, -1, 2, 2) };
    const backdrop = (layer) => layer.fill([255, 255, 255], 1);
    runOut((other) => other !== canvas && other.width === canvas.width);
    for (const x of [3, 10]) {
      surface.layer(backdrop);
      surface.sprite(dot, 0, x, 3);
      surface.present();
    }
    const alphaAt = (x) => canvas.getContext('2d').getImageData(x, 30, 1, 1).data[3];
    expect([alphaAt(30), alphaAt(100)]).to.eql([0, 255]);
  });

  it('a sprite that a painting draws comes back', () => {
    const { canvas, surface } = surfaceOn(Surface, { width: 20, height: 20 }, 200);
    const dot = { width: 2, height: 2, paint: (ctx) => ctx.fillRect(-1, -1, 2, 2) };
    const drawDot = (ctx) => {
      ctx.resetTransform();
      surface.sprite(dot, 0, 3, 3);
    };
    const redAtDot = () => {
      surface.fill([255, 255, 255], 1);
      surface.paint(drawDot, { x: 2, y: 2, width: 2, height: 2 }, [1]);
      surface.present();
      return canvas.getContext('2d').getImageData(30, 30, 1, 1).data[0];
    };
    const shortage = runOut((other) => other !== canvas);
    expect(redAtDot()).to.equal(255);
    shortage.free();
    expect(redAtDot()).to.equal(0);
  });

  it('a label is measured once there is a canvas to measure it on', async () => {
    // A copy of the module that has no ruler yet.
    const { labelOf } = await import('../../src/paint/label.ts?unused');
    const { surface } = surfaceOn(Surface, { width: 20, height: 20 }, 200);
    const shortage = runOut(() => true);
    const guessed = labelOf(surface, 'Combo', 1).width;
    shortage.free();
    expect(labelOf(surface, 'Combo', 1).width).to.be.within(1, guessed - 0.1);
  });

  it("an author's image stands in for its thumbnail", () => {
    const image = new Image();
    runOut(() => true);
    expect(croppedThumbnailOf(image) ?? thumbnailOf(image)).to.equal(image);
  });
});
