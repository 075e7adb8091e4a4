import { clickField, frames } from './element.js';

/** Plays a game that has its `quickWin` attributes with real clicks, until `isDone`. */
export async function win(game, quickWin, isDone = () => game.status === 'over') {
  game.start();
  await game.updateComplete;
  while (game.isConnected && !isDone()) {
    const point = quickWin.nextClick(game.snapshot());
    if (point) await clickField(game, ...point);
    await frames(2);
  }
}
