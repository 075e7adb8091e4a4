import { expect } from '@open-wc/testing';
import { BLACK, contrast, fromHex, isDark, mix, WHITE } from '../../src/paint/color.ts';
import { THEMES } from '../../src/paint/themes.ts';
import { closestPair, VISIONS } from '../support/vision.js';

const AA = 4.5;

it('the measure of colour blindness confuses red with green', () => {
  const pair = ['#c85a3c', '#78873c'].map(fromHex);
  expect(closestPair(pair, VISIONS.typical)).to.be.above(40);
  expect(closestPair(pair, VISIONS.deuteranopia)).to.be.below(12);
});

for (const [name, theme] of Object.entries(THEMES)) {
  describe(`the ${name} theme`, () => {
    const palette = theme.palette.split(' ').map(fromHex);

    it('keeps its colours apart under each kind of colour blindness', () => {
      for (const [kind, vision] of Object.entries(VISIONS)) {
        expect(closestPair(palette, vision), kind).to.be.above(18);
        expect(closestPair(palette.slice(0, 4), vision), kind).to.be.above(25);
      }
    });

    // axe cannot judge text over a canvas, so the worst that can show through is checked here.
    it('has AA contrast, even where the playfield shows through an overlay', () => {
      const [frame, text, accent] = [theme.frame, theme.text, theme.accent].map(fromHex);
      const quiet = mix(frame, text, 0.78);
      for (const behind of [frame, ...palette, ...theme.sky.map(fromHex)]) {
        const veil = mix(behind, frame, 0.92);
        for (const ink of [text, quiet, accent]) expect(contrast(ink, veil)).to.be.at.least(AA);
        expect(contrast(quiet, mix(veil, text, 0.07))).to.be.at.least(AA);
      }
      expect(contrast(accent, isDark(accent) ? WHITE : BLACK)).to.be.at.least(AA);
    });
  });
}
