import type { Command } from '../../core/commands.js';
import type { Size } from '../../core/math.js';
import type { Run } from '../../core/run.js';
import { Effects } from '../../paint/effects.js';
import { fixedColorCount } from '../../settings/colors.js';
import type { CommonConfig } from '../../settings/common.js';
import { pairsOf } from '../../settings/pairs/index.js';
import type { Status } from '../element/events.js';
import type { Controls, Game, Scene, Stage, View } from '../game.js';
import { Lesson } from './lesson.js';
import { ORDINARY } from './terms.js';

/** The part of a stage that is the same for every game in an element. */
export type Services = Omit<Stage, 'state' | 'effects' | 'lesson' | 'status' | 'send'>;

/** Whoever runs a session: the referee, or a replay. */
export type Runner = Pick<Stage, 'status' | 'send'>;

/** A class, since an engine keeps the getter of an object literal, and all that it closes over. */
class Relay implements Runner {
  constructor(private readonly runner: Runner) {}

  get status(): Status {
    return this.runner.status;
  }

  send(command: Command): void {
    this.runner.send(command);
  }
}

function lessonOf(
  game: Scene,
  { config, state, seed }: Run<CommonConfig>,
  services: Services,
): Lesson | undefined {
  const sets = pairsOf(config);
  const levels = { first: state.stints[0]!.level, now: state.level };
  const inPlay = fixedColorCount(config) ?? Infinity;
  // A replay may be of a game that had no pairs, and more colours than there are sets.
  if (!sets || inPlay > sets.length) return undefined;
  return new Lesson(
    sets,
    inPlay,
    levels,
    (level) => game.roundOf?.(config, level, seed) ?? level - 1,
    services,
  );
}

/** A run on the page, with its view and its controls. */
export class Session {
  readonly field: Size;
  readonly stage: Stage;
  readonly view: View;
  readonly controls: Controls;
  /** The score, level and goal as far as events have told them; the run may be ahead. */
  score: number;
  level: number;
  hasReachedGoal: boolean;

  constructor(
    game: Scene & Pick<Game, 'createControls'>,
    readonly run: Run<CommonConfig>,
    services: Services,
    runner: Runner,
    readonly terms = ORDINARY,
  ) {
    const { state } = run;
    this.score = state.score;
    this.level = state.level;
    this.hasReachedGoal = run.hasReachedGoal;
    this.field = game.field(state);
    const lesson = lessonOf(game, run, services);
    const colorName = lesson ? lesson.spoken.bind(lesson) : services.colorName;
    const own = { state, lesson, colorName, effects: new Effects() };
    this.stage = Object.assign(new Relay(runner), services, own);
    this.view = game.createView(this.stage);
    this.controls = game.createControls(this.stage, this.view);
  }
}

/** What the playfield shows, and what the loop moves on. */
export interface Show {
  readonly session: Session;
  readonly status: Status;
  /** Whether ticks change it, so that every frame is needed. */
  readonly isMoving: boolean;
  /** Above 0 while time stands still for the player to get ready: 3, 2, 1. */
  readonly countdown: number;
  advance(ticks: number): void;
}
