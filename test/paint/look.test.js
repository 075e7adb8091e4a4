import { expect } from '@open-wc/testing';
import { contrast, difference, fromHex } from '../../src/paint/color.ts';
import { createLook } from '../../src/paint/look.ts';
import { THEMES } from '../../src/paint/themes.ts';

const PASTEL = ['#ffe4e1', '#e6e6fa', '#fffacd', '#f0fff0'];
const GLOOMY = ['#111111', '#000080', '#312244', '#800000'];
const lookOf = (theme, colors, more) => createLook({ theme, colors: colors.map(fromHex), ...more });

describe('an author’s palette', () => {
  for (const [theme, colors] of [
    ['light', PASTEL],
    ['candy', PASTEL],
    ['dark', GLOOMY],
  ]) {
    it(`that would sink into ${theme} gets a backdrop to stand out from`, () => {
      const { palette, sky, ground, dark } = lookOf(theme, colors);
      expect(palette.slice(0, 4)).to.eql(colors.map(fromHex));
      const usual = lookOf(theme, []);
      const total = (backdrop) =>
        palette.slice(0, 4).reduce((sum, color) => sum + contrast(color, backdrop), 0);
      expect(total(sky[1]) / 4).to.be.above(1.45);
      expect(total(usual.sky[1]) / 4).to.be.below(1.3);
      expect(difference(ground, sky[1])).to.be.above(25);
      expect(dark).to.equal(usual.dark);
    });
  }

  it('leaves the backdrop alone where it already stands out, or the author has set one', () => {
    expect(lookOf('light', GLOOMY).sky).to.eql(THEMES.light.sky.map(fromHex));
    const background = fromHex('#ffffff');
    expect(lookOf('light', PASTEL, { background }).sky).to.eql(
      lookOf('light', [], { background }).sky,
    );
  });

  it('is lit up in neon, and keeps its colours apart', () => {
    const { palette, sky } = lookOf('neon', ['#000000', '#ffffff', '#006400', '#800000']);
    for (const color of palette.slice(0, 4)) expect(contrast(color, sky[0])).to.be.above(3);
    expect(contrast(palette[0], palette[1])).to.be.above(3);
    expect(Math.max(...palette.flat())).to.be.at.most(255);
  });
});
