import type { Feature } from '../../shell/feature.js';
import { pictures } from './picture.js';

/** Deals the game that the first picture showed. */
export const opening: Feature = {
  messages: {},
  plugIn({ host, config }) {
    const forget = (): void => void pictures.delete(host);
    // An automatic size deals again just after the first render.
    queueMicrotask(
      () => void (pictures.has(host) && host.updateComplete.then(() => setTimeout(forget))),
    );
    return {
      deals: () => (config().seed === null ? pictures.get(host)?.seed : undefined),
      started: forget,
    };
  },
};
