import { shared } from '../page/page-wide.js';
import { createMixer } from './voice.js';

interface PageAudio {
  context?: AudioContext;
  /** Lines that have used the context, and whose games are still on the page. */
  users: Set<object>;
  open: Set<object>;
}

const pageAudio = (): PageAudio => shared('audio', () => ({ users: new Set(), open: new Set() }));

/** A context that is closed, or not yet allowed to play, refuses. The game goes on in silence. */
const ignore = (): void => {};

/** One game's share of the page's one AudioContext, which runs only while some line is open. */
export class AudioLine {
  #mixer?: ReturnType<typeof createMixer>;

  /** Where to play sounds, while the line is open. */
  get input(): AudioNode | undefined {
    return this.#mixer?.input;
  }

  open(): void {
    if (typeof AudioContext === 'undefined') return;
    const audio = pageAudio();
    audio.context ??= new AudioContext();
    // A call or an alarm leaves an iPhone's context `interrupted`, though the line is open.
    if (this.#mixer && audio.context.state === 'running') return;
    audio.users.add(this);
    audio.open.add(this);
    audio.context.resume().catch(ignore);
    this.#mixer ??= createMixer(audio.context);
  }

  /** Cuts off every sound, begun or scheduled. */
  close(): void {
    if (!this.#mixer) return;
    const audio = pageAudio();
    this.#mixer.output.disconnect();
    this.#mixer = undefined;
    audio.open.delete(this);
    if (!audio.open.size) audio.context!.suspend().catch(ignore);
  }

  release(): void {
    this.close();
    const audio = pageAudio();
    if (!audio.users.delete(this) || audio.users.size) return;
    audio.context!.close().catch(ignore);
    audio.context = undefined;
  }
}
