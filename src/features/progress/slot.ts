import type { ReactiveController, ReactiveElement } from 'lit';
import { hash, pageOf } from '../../shell/storage/keys.js';

/** Every game on the page, in the order of arrival. */
const slots = new Set<Slot>();

/** Says which saves are an element's: those of its page, its rules and its place among its twins. */
export class Slot implements ReactiveController {
  #known?: { identity: string; prefix: string };

  /** `rules` gives the author's, so that a save outlasts a choice which is not remembered. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly rules: () => string,
    /** An attempt counts on the whole site, and so can be continued anywhere on it. */
    private readonly isSiteWide: () => boolean,
  ) {
    host.addController(this);
  }

  /** What tells this game from others on the page, short of their order. */
  get description(): string {
    return JSON.stringify([this.host.localName, this.host.id, this.rules()]);
  }

  /** What the keys of its saves begin with. */
  get prefix(): string {
    const { host, description } = this;
    const twinsBefore = [...slots].filter(
      (other) =>
        other.host.ownerDocument === host.ownerDocument &&
        other.host.localName === host.localName &&
        host.compareDocumentPosition(other.host) & Node.DOCUMENT_POSITION_PRECEDING &&
        other.description === description,
    );
    const identity = this.isSiteWide()
      ? this.rules()
      : `${pageOf(host)}${description}${twinsBefore.length}`;
    if (identity !== this.#known?.identity) {
      this.#known = { identity, prefix: `save:${host.localName}:${hash(identity)}:` };
    }
    return this.#known.prefix;
  }

  hostConnected(): void {
    slots.add(this);
  }

  hostDisconnected(): void {
    slots.delete(this);
  }
}
