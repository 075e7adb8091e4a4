import { check, commandOf, formOf, type Command } from '../core/commands.js';
import { Run, type Refusal } from '../core/run.js';
import type { Player } from '../core/state.js';
import type { CommonConfig } from '../settings/common.js';
import { excerpt } from '../settings/text.js';
import { refuse, type RecordedCommand, type Recording } from './format.js';
import type { Rulebook } from './rulebook.js';
import { restoreSettings } from './settings.js';

const PROBLEMS: Record<Refusal, string> = {
  malformed: 'has a malformed command',
  seat: 'has a command for a seat that no player holds',
  over: 'has a command after the end of the game',
  fast: 'has commands faster than any input device sends them',
};

export interface Due {
  tick: number;
  command: Command;
}

/** Plays a recording into a new run. Throws `Unplayable` as soon as the two disagree. */
export class Playback {
  readonly run: Run<CommonConfig>;
  readonly #due: Due[];
  #sent = 0;

  /** `around` has settings that a recording leaves out, since they do not affect play. */
  constructor(
    rulebook: Rulebook,
    readonly recording: Recording,
    around?: Partial<CommonConfig>,
  ) {
    const { tag, rules } = rulebook;
    if (recording.game !== tag) refuse(`is of "${excerpt(recording.game)}", not of ${tag}`);
    if (recording.rules !== rules.version) {
      const age = recording.rules > rules.version ? 'newer than' : 'unknown to';
      refuse(`follows version ${recording.rules} of the rules, which is ${age} this release`);
    }
    const config = { ...restoreSettings(rulebook, recording.settings), ...around };
    this.run = new Run(rules, config, recording.seed);
    let tick = 0;
    this.#due = recording.commands.map((recorded, index) => ({
      tick: (tick += recorded[0]),
      command: this.#decode(recorded) ?? refuse(`${PROBLEMS.malformed}, number ${index + 1}`),
    }));
  }

  get isDone(): boolean {
    return this.#sent === this.#due.length && this.run.state.tick >= this.recording.ticks;
  }

  /** Ticks until the next command, or until the end. */
  get wait(): number {
    return (this.#due[this.#sent]?.tick ?? this.recording.ticks) - this.run.state.tick;
  }

  /** Each player's next command, of those that are due within `ticks`. */
  upcoming(ticks: number): Due[] {
    const next = new Map<Player | undefined, Due>();
    const last = this.run.state.tick + ticks;
    for (let index = this.#sent, due; (due = this.#due[index]) && due.tick <= last; index++) {
      if (!next.has(due.command.player)) next.set(due.command.player, due);
    }
    return [...next.values()];
  }

  /** Sends one command if it is due, and otherwise lets time pass. Returns the ticks used. */
  step(ticks = Infinity): number {
    const { run, wait } = this;
    if (wait > 0) {
      if (run.state.outcome) refuse('goes on after the end of the game');
      return run.advance(Math.min(ticks, wait));
    }
    const refusal = run.send(this.#due[this.#sent++]!.command);
    if (refusal) refuse(`${PROBLEMS[refusal]}, number ${this.#sent}`);
    return 0;
  }

  /** Plays on unseen, to the end or for as long as `mayGoOn`. */
  skip(mayGoOn = (): boolean => true): void {
    while (!this.isDone && mayGoOn()) {
      this.step();
      this.run.state.happenings.length = 0;
    }
  }

  #decode([, type, ...numbers]: RecordedCommand): Command | undefined {
    const { forms } = this.run;
    const name = formOf(forms, type)?.argument?.name;
    const argument = name && { [name]: numbers.shift() };
    const checked = check(forms, { type, ...argument, player: numbers.shift() });
    return checked && !numbers.length ? commandOf(forms, checked) : undefined;
  }
}
