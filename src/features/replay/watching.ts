import { Unplayable } from '../../recording/format.js';
import { Playback } from '../../recording/playback.js';
import { readRecording } from '../../recording/read.js';
import { unrecordedIn } from '../../recording/settings.js';
import type { Status } from '../../shell/element/events.js';
import type { Feature, Outlets, Plug, Takeover } from '../../shell/feature.js';
import { renderControls, styles } from './controls.js';
import { Replay } from './replay.js';

type Needs = Pick<
  Outlets,
  | 'host'
  | 'game'
  | 'referee'
  | 'services'
  | 'words'
  | 'focus'
  | 'config'
  | 'present'
  | 'showChanged'
>;

/** Shows a recording in place of the player's own game, which waits behind it. */
class Watching implements Plug {
  #takeover?: Takeover;

  constructor(private readonly needs: Needs) {}

  playBack(recording: unknown): void {
    const { host, game, referee, services, present, words, showChanged } = this.needs;
    const playback = this.#open(recording);
    if (!playback) return;
    referee.pause();
    // A listener may have resumed the game.
    if (referee.status === 'playing') return;
    const stopped = (problem?: Unplayable): void => {
      showChanged();
      if (problem) this.#refuse(problem);
    };
    const progressed = (): void => host.requestUpdate();
    const listener = { present, progressed, stopped };
    this.#show(this.#takeoverFor(new Replay(game, playback, services, listener)));
    services.announce(words.text('replay'));
  }

  takeover(): Takeover | undefined {
    return this.#takeover;
  }

  statusChanged(status: Status): void {
    if (status === 'playing') this.#takeover = undefined;
  }

  #show(takeover?: Takeover): void {
    this.#takeover = takeover;
    this.needs.showChanged();
  }

  #takeoverFor(replay: Replay): Takeover {
    const { host, words, focus, showChanged } = this.needs;
    const close = (): void => this.#show();
    const togglePause = (): void => {
      if (replay.status === 'over') return this.playBack(replay.playback.recording);
      replay.status = replay.status === 'paused' ? 'playing' : 'paused';
      showChanged();
    };
    const quicken = (): void => {
      replay.quicken();
      host.requestUpdate();
    };
    return {
      show: replay,
      describe: () => ({
        title: words.text('replay'),
        progress: replay.progress,
        buttons: renderControls(words, replay, { focus, togglePause, quicken, close }),
      }),
      togglePause,
      close,
    };
  }

  #open(recording: unknown): Playback | undefined {
    try {
      const { game, config } = this.needs;
      return new Playback(game, readRecording(recording), unrecordedIn(game, config()));
    } catch (error) {
      if (!(error instanceof Unplayable)) throw error;
      this.#refuse(error);
      return undefined;
    }
  }

  #refuse({ message }: Unplayable): void {
    const { game, services, words } = this.needs;
    console.warn(`<${game.tag}> watch(): ${message}`);
    services.toast(words.text('noReplay'));
  }
}

export const watching: Feature = {
  messages: {},
  styles,
  plugIn: (outlets) => new Watching(outlets),
};
