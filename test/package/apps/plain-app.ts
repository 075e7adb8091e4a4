import 'arcade-elements/color-blocks';
import 'arcade-elements/locales/de';

const game = document.createElement('color-blocks');
const output = document.createElement('output');
game.lang = 'de';
game.mode = 'classic';
game.board = 'RRR/RRR';
game.colors = ['red', 'blue'];
game.symbols = false;
game.addEventListener('game-over', ({ detail }) => {
  output.value = detail.score.toFixed();
  // @ts-expect-error Only a score event has a delta.
  void detail.delta;
});
// @ts-expect-error A switch is not a list.
game.menu = [];
document.querySelector('#app')!.append(game, output);
