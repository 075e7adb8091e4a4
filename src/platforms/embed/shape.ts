import type { CommonConfig } from '../../settings/common.js';
import type { Game } from '../../shell/game.js';

/** The playfield's width over its height, which is all it takes to reserve a game's space. */
export function aspectOf(game: Game, config: CommonConfig): number {
  const { width, height } = game.field(game.rules.create(config, config.seed ?? ''));
  return Number((width / height).toFixed(4));
}
