import * as library from '../../src/index.ts';

/**
 * Every game that the library exports, with its definition and its `quickWin`: attributes, and a
 * `nextClick(snapshot)` that gives canvas fractions (or nothing yet), which win it within seconds.
 */
export const games = await Promise.all(
  Object.values(library)
    .filter((member) => member.prototype instanceof library.ArcadeElement)
    .map(async (Element) => {
      const tag = new Element().localName;
      const { game } = await import(`../../src/games/${tag}/game.ts`);
      const quickWin = await import(`../games/${tag}/quick-win.js`);
      return { tag, game, quickWin };
    }),
);
