// Where a shared board is.
import { freeText } from './kinds.js';
import type { Setting } from './setting.js';
import { plain } from './text.js';

export const BOARD_ID = /^[a-z\d][a-z\d_-]{0,63}$/;
const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;
/** Where people copy the address from: the owner's page, or a script. */
const PAGE = /(\/admin|\/[^/]+\.(js|html))?\/*$/;

/** With no slash at its end. */
function readAddress(text: string): string | undefined {
  try {
    const hasScheme = text.includes('://');
    const url = new URL(hasScheme ? text : `https://${text.replace(/^\/\//, '')}`);
    const isLocal = LOOPBACK.test(url.hostname);
    // A path alone, or one word, would pass for the name of a host.
    if (url.username || !(isLocal || /\w[.:]\w/.test(url.hostname) || hasScheme)) return undefined;
    if (isLocal && !hasScheme) url.protocol = 'http:';
    const isSafe = url.protocol === 'https:' || (isLocal && url.protocol === 'http:');
    return isSafe ? url.origin + url.pathname.replace(PAGE, '') : undefined;
  } catch {
    return undefined;
  }
}

export function serverAddress(): Setting<string | null> {
  return {
    ...freeText(),
    accepts: 'an https address, or an http one on localhost',
    addOn: 'online',
    read: (text) => (text.length > 2000 ? undefined : readAddress(text)),
  };
}

export function boardId(): Setting<string | null> {
  return {
    ...freeText(),
    accepts: 'up to 64 letters, digits and hyphens',
    unusedIn: ({ server }) => (server === null ? 'server is not set' : undefined),
    read(text) {
      const id = plain(text).replace(/\s+/g, '-');
      return BOARD_ID.test(id) ? id : undefined;
    },
  };
}
