import type { CSSResult, ReactiveElement, TemplateResult } from 'lit';
import type { Happening } from '../core/state.js';
import type { Look } from '../paint/look.js';
import type { CommonConfig } from '../settings/common.js';
import type { Options } from './config/options.js';
import type { EventQueue } from './element/events.js';
import type { Game } from './game.js';
import type { Device } from './input/input.js';
import type { Layout } from './layout/layout.js';
import type { Links } from './page/links.js';
import type { PlayListener, Referee } from './play/referee.js';
import type { Services, Session, Show } from './play/session.js';
import type { Preferences } from './storage/preferences.js';
import type { Access } from './storage/store.js';
import type { Words } from './text/language.js';
import type { Message } from './text/messages.js';
import type { PanelModel, QuestionModel, Retold, Spot, TakeoverModel } from './ui/model.js';
import type { Toast } from './ui/notices.js';

/** Something that every game has, and that the shell knows only by where it plugs in. */
export interface Feature {
  /** Its English text. */
  messages: Record<string, Message>;
  styles?: CSSResult;
  /** Called once for each element. */
  plugIn(outlets: Outlets): Plug;
}

/** What the shell offers. A feature picks the few that it uses. */
export interface Outlets {
  host: ReactiveElement;
  game: Game;
  referee: Referee;
  events: EventQueue;
  options: Options;
  links: Links;
  /** What a game's view may use: sound, speech, passing messages and frames. */
  services: Services;
  words: Words;
  layout: Layout;
  look: () => Look;
  preferences: Preferences;
  storage: Access;
  /** The settings as the author gave them. */
  authorConfig: () => CommonConfig;
  /** The same, with the player's choices. */
  config: () => CommonConfig;
  title: () => string;
  device: () => Device;
  /** Gives the playfield the keyboard. */
  focus: () => void;
  /** Pauses the game, or whatever is shown in its place. */
  pause: () => void;
  /** Covers the game with a screen like the menu, which is described anew for each render. */
  openPanel: (describe: () => PanelModel) => void;
  closePanel: () => void;
  /** Asks the player before it acts. */
  confirm: (question: QuestionModel, act: () => void) => void;
  /** The first answer that any feature gives. */
  ask: <Answer>(question: (plug: Plug) => Answer | undefined) => Answer | undefined;
  /** Takes down the passing message of a style. */
  dismissToast: (style: Toast['style']) => void;
  /** Shows and sounds a happening of a game that the feature runs itself. */
  present: (session: Session, happening: Happening) => void;
  /** A takeover has begun or ended, or its status has changed. */
  showChanged: () => void;
}

/** The points at which a feature plugs in, besides hearing of each turn that a game takes. */
export interface Plug extends PlayListener {
  /** What it adds at one of the frame's spots. */
  render?(spot: Spot): unknown;
  /** Something to offer on the start screen, in place of Play. */
  offer?(): Offer | undefined;
  /** What the end screen says, in place of the usual words. */
  retell?(session: Session): Retold | undefined;
  /** What the end screen offers, in place of Play again. */
  sequel?(): Step | undefined;
  /** The result on show, where it has words of its own for one. */
  result?(): Told | undefined;
  /** An address at which someone else can take on a result. */
  addressOf?(result: Told): string | undefined;
  /** Why a game with this seed must not be shown to the player yet. */
  withholds?(seed: string): string | undefined;
  /** What it finds wrong with the attributes. */
  warnings?(): string[];
  /** Another game to show, in place of the player's own. */
  takeover?(): Takeover | undefined;
  /** Escape, with no screen to close. Returns whether it had a use for it. */
  escape?(): boolean;
  /** Answers the element's `watch()`. */
  playBack?(recording: unknown): void;
}

export interface Step {
  buttons: TemplateResult;
  /** What Space, or a tap beside the buttons, does. */
  accept(): void;
}

export interface Offer extends Step {
  /** In place of the line on how to play. */
  note?: string;
  /** An earlier result, which then covers the frame as an end screen does. */
  recap?: TemplateResult;
}

/** A result as it is shared. */
export interface Told {
  seed: string;
  score: number;
  level: number;
  /** In place of the usual sentence. */
  sentence?: string;
  /** A line that tells how the game went. */
  picture?: string;
}

export interface Takeover {
  show: Show;
  describe(): TakeoverModel;
  togglePause(): void;
  close(): void;
}

/** The first answer that any feature gives. */
export function firstOf<Answer>(
  plugs: readonly Plug[],
  ask: (plug: Plug) => Answer | undefined,
): Answer | undefined {
  for (const plug of plugs) {
    const answer = ask(plug);
    if (answer) return answer;
  }
  return undefined;
}
