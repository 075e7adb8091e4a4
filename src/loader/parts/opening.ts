import type { Feature } from '../../shell/feature.js';
import { picturedSeeds } from './picture.js';

/** Deals the game that the first picture showed. */
export const opening: Feature = {
  messages: {},
  plugIn({ host, config }) {
    // An automatic size deals again just after the first render.
    const forget = (): void => void setTimeout(() => picturedSeeds.delete(host));
    if (picturedSeeds.has(host)) queueMicrotask(() => void host.updateComplete.then(forget));
    return {
      deals: () => (config().seed === null ? picturedSeeds.get(host) : undefined),
      started: () => picturedSeeds.delete(host),
    };
  },
};
