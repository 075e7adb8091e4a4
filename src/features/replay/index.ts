import type { Feature } from '../../shell/feature.js';
import { Passing } from './passing.js';

const messages = {
  replay: 'Replay',
  faster: 'Faster',
  watchAgain: 'Watch again',
  watchReplay: 'Watch the replay',
  watchTheirs: 'Watch the shared replay',
  copyReplay: 'Copy a link to the replay',
  linkCopied: 'Link copied',
  noReplay: 'This replay cannot be shown',
};

/** The buttons and links that lead to a replay. `watching` shows it. */
export const replay: Feature = { messages, plugIn: (outlets) => new Passing(outlets) };
