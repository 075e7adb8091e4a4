import { worldOf } from '../../../adventure/screens/guide.js';
import { paintLandscape } from '../../../adventure/screens/landscape.js';
import { withOwn } from '../../../core/with-own.js';
import { paintOwnBackdrop } from '../../../paint/author-art.js';
import type { Context } from '../../../paint/brush.js';
import type { Look } from '../../../paint/look.js';
import type { Surroundings } from '../../../paint/scenery.js';
import type { HappeningOf } from '../../../shell/game.js';
import { ChainView } from '../chain-view.js';
import type { SpiralStage } from '../stage.js';
import { paintPlinth, stoneOf } from '../stone-art.js';
import { paintTrack } from '../track-art.js';
import { SpiralView } from '../view.js';
import { PIECE } from './piece-art.js';
import { kindOf } from './pieces.js';
import type { State } from './state.js';
import { worlds } from './world-art.js';

const GOLD = 3;

export class AdventureView extends SpiralView {
  readonly #stage: SpiralStage;
  readonly #state: State;

  constructor(usual: SpiralStage) {
    const stage = withOwn(usual, { marble: PIECE });
    const state = usual.state as State;
    super(
      stage,
      state.lanes.map(({ chain }) => new ChainView(stage, chain)),
    );
    this.#stage = stage;
    this.#state = state;
  }

  override react(happening: HappeningOf<State>): void {
    super.react(happening);
    if (happening.type !== 'pop') return;
    for (const { x, y, code } of happening.balls) {
      const kind = kindOf(code);
      if (kind !== 'young' && kind !== 'bolt') continue;
      this.#stage.effects.ring(x, y, GOLD, kind === 'bolt' ? 8 : 1.8);
      this.#stage.effects.burst(x, y, GOLD, { count: 10, size: 1.6 });
    }
  }

  override paintScenery(ctx: Context, look: Look, around: Surroundings): void {
    paintLandscape(ctx, look, worldOf(worlds, this.#state.level)[0], around);
  }

  protected override paintStill(ctx: Context, look: Look): void {
    const { track, lanes, level } = this.#state;
    const { field } = track;
    const stone = stoneOf(look, worldOf(worlds, level)[1]);
    if (!paintOwnBackdrop(ctx, look))
      this.paintScenery(ctx, look, { field, area: { x: 0, y: 0, ...field } });
    paintPlinth(ctx, stone, track.frog);
    for (const { chain } of lanes) paintTrack(ctx, look, stone, chain.track);
  }
}
