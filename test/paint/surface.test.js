import { expect } from '@open-wc/testing';
import { Effects } from '../../src/paint/effects.ts';
import { Surface } from '../../src/paint/surface.ts';
import { differingPixels, look, surfaceOn } from './canvas.js';

const FIELD = { width: 20, height: 20 };
/** Blending part of a sprite may round differently from blending all of it. */
const ROUNDING = 2;
const block = (color) => ({
  width: 2,
  height: 1,
  paint(ctx) {
    ctx.fillStyle = color;
    ctx.fillRect(-1, -0.5, 2, 1);
  },
});
const [RED, BLUE] = [block('red'), block('blue')];
const backdrop = (surface) =>
  surface.paint((ctx) => {
    ctx.fillStyle = 'white';
    ctx.fillRect(0, 0, 20, 20);
  });

/** A surface that takes a frame as a list of `sprite` arguments. */
function easel() {
  const { canvas, surface } = surfaceOn(Surface, FIELD, 200);
  const show = (...sprites) => {
    surface.layer(backdrop);
    for (const [art, x, y, pose] of sprites) surface.sprite(art, 0, x, y, pose);
    surface.present();
    return canvas;
  };
  return { ctx: canvas.getContext('2d'), show };
}

const colorAt = (ctx, x, y) => [...ctx.getImageData(x, y, 1, 1).data];

describe('a surface', () => {
  it('paints where the picture has changed, and nowhere else', () => {
    const { ctx, show } = easel();
    show([RED, 3, 3], [BLUE, 15, 15]);
    ctx.fillStyle = 'lime';
    ctx.fillRect(0, 0, 200, 200);
    show([RED, 6, 3], [BLUE, 15, 15]);
    expect(colorAt(ctx, 30, 30)).to.eql([255, 255, 255, 255]);
    expect(colorAt(ctx, 60, 30)).to.eql([255, 0, 0, 255]);
    expect(colorAt(ctx, 150, 150)).to.eql([0, 255, 0, 255]);
  });

  const before = [
    [RED, 5, 5],
    [BLUE, 5.5, 5.3, { alpha: 0.5 }],
  ];
  const changes = {
    'moved by a pixel': [[RED, 5.1, 5], before[1]],
    'another sprite': [[BLUE, 5, 5], before[1]],
    'another order': before.toReversed(),
    faded: [[RED, 5, 5, { alpha: 0.9 }], before[1]],
    turned: [[RED, 5, 5, { rotation: 0.02 }], before[1]],
    squashed: [[RED, 5, 5, { squash: 0.02 }], before[1]],
    gone: [before[1]],
  };
  for (const [name, after] of Object.entries(changes)) {
    it(`notices a difference: ${name}`, () => {
      const { show } = easel();
      show(...before);
      expect(differingPixels(show(...after), easel().show(...after), ROUNDING)).to.equal(0);
      expect(differingPixels(show(...before), easel().show(...before), ROUNDING)).to.equal(0);
    });
  }

  it('shows a sprite that keeps its angle as it first did, and follows the next turn', () => {
    const { show } = easel();
    for (const rotation of [0.6, -1.1]) {
      const turned = [RED, 10, 10, { rotation }];
      for (let frame = 0; frame < 3; frame++) {
        expect(differingPixels(show(turned), easel().show(turned), 4 * ROUNDING)).to.equal(0);
      }
    }
  });

  it('shows one art at two angles, as either holds still or turns', () => {
    const { show } = easel();
    const frames = [
      [1, 1],
      [1, 1],
      [1, 1],
      [1, 2],
      [1, 2],
      [1, 2],
      [0.5, 2],
      [0.3, 0.3],
      [2, 0.3],
    ];
    for (const angles of frames) {
      const sprites = angles.map((rotation, side) => [RED, 5 + 10 * side, 10, { rotation }]);
      const differing = differingPixels(show(...sprites), easel().show(...sprites), 4 * ROUNDING);
      expect(differing, String(angles)).to.equal(0);
    }
  });

  it('leaves a fill alone until its colour or strength changes', () => {
    const { canvas, surface } = surfaceOn(Surface, FIELD, 200);
    const ctx = canvas.getContext('2d');
    const show = (color, alpha) => {
      ctx.clearRect(0, 0, 200, 200);
      surface.layer(backdrop);
      surface.fill(color, alpha, { x: 2, y: 2, width: 2, height: 2 });
      surface.present();
      return colorAt(ctx, 30, 30);
    };
    expect(show([255, 0, 0], 1)).to.eql([255, 0, 0, 255]);
    expect(show([255, 0, 0], 1)).to.eql([0, 0, 0, 0]);
    expect(show([0, 0, 255], 1)).to.eql([0, 0, 255, 255]);
    expect(show([0, 0, 255], 0.2)[0]).to.be.closeTo(204, ROUNDING);
  });

  it('paints a shape with inputs again only when they change', () => {
    const { surface } = surfaceOn(Surface, FIELD, 200);
    const painted = [];
    for (const count of [1, 1, 2, 2, 1]) {
      surface.layer(backdrop);
      surface.paint(() => painted.push(count), { x: 1, y: 1, width: 2, height: 2 }, [count]);
      surface.present();
    }
    expect(painted).to.eql([1, 2, 1]);
  });

  it('keeps its sprites for the next game, and composes its layers again', () => {
    const { surface } = surfaceOn(Surface, FIELD, 200);
    const painted = [];
    const art = { ...RED, paint: () => painted.push('sprite') };
    const layer = () => painted.push('layer');
    for (let game = 0; game < 2; game++) {
      surface.recycleLayers();
      surface.layer(layer);
      surface.sprite(art, 0, 5, 5);
      surface.present();
    }
    expect(painted).to.eql(['layer', 'sprite', 'layer']);
  });

  it('paints a layer of the next game only if it differs from the last one’s', () => {
    const { canvas, surface } = surfaceOn(Surface, FIELD, 200);
    const painted = [];
    const layers = [255, 255, 90].map((red) => () => {
      const paint = (ctx) => {
        painted.push(red);
        ctx.fillStyle = `rgb(${red} 0 0)`;
        ctx.fillRect(0, 0, 20, 20);
      };
      surface.paint(paint, undefined, [red]);
    });
    const shown = layers.map((layer) => {
      surface.recycleLayers();
      surface.layer(layer);
      surface.present();
      return colorAt(canvas.getContext('2d'), 30, 30)[0];
    });
    expect(shown).to.eql([255, 255, 90]);
    expect(painted).to.eql([255, 90]);
  });

  it('cuts nothing off a turned sprite', () => {
    const { ctx, show } = easel();
    show([RED, 10, 10, { rotation: Math.PI / 4, scale: 4 }]);
    const { data } = ctx.getImageData(0, 0, 200, 200);
    const red = data.filter((green, index) => index % 4 === 1 && green < 128).length;
    expect(red).to.be.closeTo(80 * 40, 60);
  });
});

describe('floating texts', () => {
  /** Where each of three texts from one spot is drawn, halfway through its flight. */
  function places(x, y, calm) {
    const effects = new Effects();
    const drawn = [];
    const sprite = (art, _, left, top) => drawn.push({ ...art, x: left, y: top });
    for (const text of ['Slow down', '+30', 'Streak +40']) effects.float(x, y, text);
    const unturned = { upright: (draw) => draw(), seen: (point) => point };
    effects.draw({ field: FIELD, look: { ...look, calm }, pixel: 0.06, sprite, ...unturned }, 0.45);
    return drawn;
  }

  for (const [x, y] of [
    [10, 10],
    [0, 0],
    [20, 20],
  ]) {
    it(`keep clear of each other, and inside the field, from ${x},${y}`, () => {
      for (const calm of [false, true]) {
        const drawn = places(x, y, calm).sort((a, b) => a.y - b.y);
        const textSize = 17 * 0.06;
        expect(drawn).to.have.length(3);
        expect(drawn[1].y - drawn[0].y).to.be.above(textSize);
        expect(drawn[2].y - drawn[1].y).to.be.above(textSize);
        for (const text of drawn) {
          expect(text.x).to.be.within(text.width / 2, 20 - text.width / 2);
          expect(text.y).to.be.within(textSize / 2, 20 - textSize / 2);
        }
      }
    });
  }
});
