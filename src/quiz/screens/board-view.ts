import type { Point } from '../../core/math.js';
import { TICKS_PER_SECOND, type GameState } from '../../core/state.js';
import { withOwn } from '../../core/with-own.js';
import type { Surface } from '../../paint/surface.js';
import type { Controls, Frame, Game, PointerInput, Stage, View } from '../../shell/game.js';
import type { Scene } from './scene.js';

/** Plays a scene's board with the game's own rules, controls, view and sounds. */
export class BoardView {
  readonly view: View;
  readonly #stage: Stage;
  readonly #controls: Controls;
  /** Time that is not yet a whole tick. */
  #spare = 0;
  #isMoving?: boolean;

  constructor(
    private readonly game: Omit<Game, 'messages'>,
    stage: Stage,
    state: GameState,
    readonly scene: Scene,
  ) {
    // The board's own points and words would be untrue.
    const silence = (): string => '';
    this.#stage = withOwn(stage, {
      ...{ state, text: silence, toast: silence, announce: silence },
      send: (command: never) => game.rules.apply(state, command),
    });
    this.view = game.createView(this.#stage);
    this.#controls = game.createControls(this.#stage, this.view);
  }

  aim(at: Point): void {
    // There, pointing would light up a group.
    if (!this.game.turnBased) this.#touch(at, 'move');
  }

  strike(at: Point, color: number, run: number): void {
    this.scene.load?.(color);
    if (!this.scene.arrange(at, color, run)) return;
    this.#touch(at, 'down');
    this.#touch(at, 'up');
    this.#isMoving = !!this.scene.step;
  }

  /** Returns whether anything still moves. */
  draw(surface: Surface, frame: Frame): boolean {
    for (this.#spare += frame.seconds * TICKS_PER_SECOND; this.#spare >= 1; this.#spare--)
      this.#isMoving = this.scene.step?.();
    for (const happening of this.#stage.state.happenings.splice(0)) {
      this.view.react(happening);
      this.game.narrate(this.#stage, happening);
    }
    const blend = this.#isMoving ? this.#spare : 1;
    return this.view.draw(surface, { ...frame, blend }) || !!this.#isMoving;
  }

  #touch(at: Point, phase: PointerInput['phase']): void {
    this.#controls.pointer({ ...at, phase, start: at, touch: phase !== 'move', id: 0 });
  }
}
