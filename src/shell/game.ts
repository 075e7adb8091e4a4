import type { Command } from '../core/commands.js';
import type { Lazy } from '../core/lazy.js';
import type { Point, Size } from '../core/math.js';
import type { GameState, Player } from '../core/state.js';
import type { Message } from '../element/catalogue.js';
import type { Status } from '../element/events.js';
import type { Context } from '../paint/brush.js';
import type { Cards } from '../paint/cards.js';
import type { Effects } from '../paint/effects.js';
import type { Look } from '../paint/look.js';
import type { Surroundings } from '../paint/scenery.js';
import type { Surface } from '../paint/surface.js';
import type { Rulebook } from '../recording/rulebook.js';
import type { CommonConfig, CommonSettings } from '../settings/common.js';
import type { Role } from '../settings/image-text.js';
import type { Config } from '../settings/setting.js';
import type { LevelList, Levels } from '../settings/start-level.js';
import type { GameMessages, MessageKey, Values } from './text/messages.js';

/** Everything that the shell needs to know about a game. */
export interface Game<
  Declared extends CommonSettings = CommonSettings,
  State extends GameState = GameState,
  Own extends Command = Command,
  Snapshot extends object = object,
  Key extends string = string,
> extends Rulebook<Declared, State, Own, Snapshot> {
  /** What a mode with rules of its own has in place of the game's. */
  select?(config: Config<Declared>): Partial<Game> | undefined;
  /** Modules with a `feature` of its own, such as a mode's screens. Each is built once it has come. */
  features?: Lazy<object>[];
  /** Whether each level is a whole game, with a table of its own. */
  isOneLevel?: boolean;
  /** The playfield's size, in whatever unit suits the game. It stays the same for a whole game. */
  field(state: State): Size;
  /** How often the sets on its cards have changed by a level. Once a level by default. */
  roundOf?(config: Config<Declared>, level: number, seed: string): number;
  /** Settings that the player may choose, besides those of every game. */
  choices?(config: Config<Declared>): Choice<Key>[];
  createView(stage: Stage<State, Own, Key>): View<State>;
  /** The game's own English text. It may also replace a message of the shell's. */
  messages: GameMessages & Record<Key, Message>;
  tune: Tune;
  /** Played by taps, with no Play button: the first command starts it, and a finger still scrolls. */
  turnBased?: boolean;
  /** How far down the playfield Play goes, from 0 to 1, where it hides least. The middle by default. */
  playAt?(state: State): number;
  /** The roles in `art` that it has a figure for. */
  figures?: readonly Role[];
  /** Has no up or down, so its picture may be turned a quarter to fit a screen. */
  canTurn?: boolean;
  /** What the HUD shows besides score and time. Read again after every happening. They `standAlone` for one who only watches. */
  stats(state: State, standAlone?: boolean): Stat<Key>[];
  /** Its levels, where these settings give it any that can be played on their own. */
  levels?(config: Config<Declared>): Levels | LevelList | undefined;
  /** Player 1 and player 2, in a game that has both. */
  rivals?(state: State): [Rival<Key>, Rival<Key>] | undefined;
  /** Whose keys are whose, where two people share the keyboard. */
  sharedKeys?(stage: Stage<State, Own, Key>): string | undefined;
  createControls(stage: Stage<State, Own, Key>, view: View<State>): Controls<Key, Own>;
  /** Types of happening that are frequent and change nothing in the HUD. */
  minor?: string[];
  /** Sounds and words for a happening. */
  narrate(stage: Stage<State, Own, Key>, happening: HappeningOf<State>): void;
}

/** A game as some settings make it. */
export function gameFor(game: Game, config: CommonConfig): Game {
  return { ...game, ...game.select?.(config) };
}

export type HappeningOf<State extends GameState> = State['happenings'][number];

/** What the shell offers to one game's view, controls and narration. */
export interface Stage<State extends GameState = GameState, Own = Command, Key = string> {
  readonly state: State;
  readonly status: Status;
  readonly effects: Effects;
  /** What the pieces show, where that is not their colours. */
  readonly cards?: Cards;
  /** Hands a command to the rules. It takes effect, and is drawn, at once. */
  send(command: Own): void;
  /** Whether the picture is turned a quarter, clockwise. Input has been turned to match. */
  isTurned(): boolean;
  /** Asks for a frame, after a change that the rules do not know of. */
  redraw(): void;
  /** Jolts the playfield by a few CSS pixels, unless motion is reduced. */
  shake(pixels: number): void;
  /** Each `step` raises the pitch by a note, as in a combo. */
  sound(cue: Cue, step?: number): void;
  text(key: Key | MessageKey, values?: Values): string;
  /** What to call a palette position in speech. With cards, that is the face on a `side`. */
  colorName(color: number, side?: number): string;
  /** Shows a short message in the bottom bar, and announces it. A `banner` is large, and at the top. */
  toast(text: string, style?: 'note' | 'banner'): void;
  /** Tells screen readers only. */
  announce(text: string): void;
}

export interface Frame {
  /** Time since the last frame, for animation. 0 when the same moment is painted again. */
  seconds: number;
  /** The same for decoration, which moves about 30 times a second and gets 0 in between. */
  slowSeconds: number;
  /** How far the present is between the previous tick and the latest, from 0 to 1. */
  blend: number;
}

export interface View<State extends GameState = GameState> {
  /** Starts whatever animation a happening needs. The state is already past it. */
  react(happening: HappeningOf<State>): void;
  /** Covers the whole playfield. Returns whether an animation needs another frame. */
  draw(surface: Surface, frame: Frame): boolean;
  /** Whether nothing moves just now that needs more frames than decoration does. */
  isSlow?(): boolean;
  /** Paints what is around the playfield, in field units. */
  paintScenery(ctx: Context, look: Look, around: Surroundings): void;
}

export type Arrow = 'left' | 'right' | 'up' | 'down';

/** Keys, gamepad buttons and a right-click all arrive as these. */
export type Button = Arrow | 'act' | 'swap';

export interface ButtonInput {
  button: Button;
  /** Every `press` is followed by a `release`, also when the game is paused in between. */
  phase: 'press' | 'repeat' | 'release';
  /** The second gamepad is player 2. So are the keys that `Controls.keys` gives to them. */
  player: Player;
  /** Tells apart the keys of one button, by `KeyboardEvent.code`. A release has none. */
  source?: string;
}

/** A position in field units. During a drag it may lie outside the field. */
export interface PointerInput extends Point {
  /** A `down` ends in `up` or `cancel`. `leave` means that the pointer points at nothing now. */
  phase: 'move' | 'down' | 'up' | 'cancel' | 'leave';
  /** Where the press began, while there is one. */
  start: Point | null;
  /** A finger or pen, rather than a mouse. */
  touch: boolean;
  id: number;
}

export interface Controls<Key = string, Own = Command> {
  pointer(input: PointerInput): void;
  button(input: ButtonInput): void;
  /** Keys besides the usual ones, or in their place, by `KeyboardEvent.code`. */
  keys?: Record<string, [Button, Player]>;
  /** Buttons for the HUD. Read again after every happening. */
  actions?(): Action<Key>[];
  /** The playfield gained the keyboard's focus, or lost it. */
  focus?(focused: boolean): void;
  /** When a recording is played, moves the aim towards a command that is some ticks away. */
  foresee?(command: Own, ticks: number): void;
}

/** An icon is SVG path data, stroked on a 24-unit square. */
export interface Action<Key = string> {
  label: Key | MessageKey;
  icon: string;
  disabled?: boolean;
  /** A question to put first, for an action that ends the game. */
  asks?: Key | MessageKey;
  run: () => void;
}

export interface Rival<Key = string> {
  /** A message, which may use `{player}`. */
  name: Key | MessageKey;
  /** The same, for the heading when they have won. */
  wins: Key | MessageKey;
  score: number;
}

export interface Stat<Key = string> {
  label: Key | MessageKey;
  value: number;
  /** Shown in place of the label. */
  icon?: string;
  /** Shows the value as a percentage, on a meter with a mark at this one. */
  target?: number;
  urgent?: boolean;
  /** Stays in view beside a passing message. */
  isVital?: boolean;
}

export interface Choice<Key = string> {
  /** The setting's property name. */
  setting: string;
  label: Key | MessageKey;
  /** Attribute values. One that is also a message's key is shown as that message. */
  options: readonly string[];
  /** One more option, a whole other game. It is offered where the author has fixed no rules. */
  extra?: string;
  /** Offered under the Play button as well as in the menu. */
  onStart?: boolean;
  /** Where the author left it open, each option gets a Play button, labelled `play-<option>`. */
  splitsPlay?: boolean;
  /** A setting that brought this choice up, and must stay as it is whatever is chosen. */
  within?: string;
}

/** The sound effects that games can ask for. */
export type Cue =
  | 'shoot'
  | 'bounce'
  | 'land'
  | 'pop'
  | 'drop'
  | 'swap'
  | 'deny'
  | 'warn'
  | 'rumble'
  | 'crash'
  | 'bonus'
  | 'start'
  | 'level'
  | 'win'
  | 'lose';

/**
 * A loop in two voices. Each is a list of steps separated by spaces: a note such as `C4` or `F#3`,
 * `-` to hold the note before, or `.` for a rest. A shorter voice repeats.
 */
export interface Tune {
  stepsPerMinute: number;
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth';
  melody: string;
  bass: string;
}
