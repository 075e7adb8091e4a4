// Where the author keeps the files. It is remembered on this device and not in the address, so
// that a link to the builder cannot slip someone else's script into a snippet.
const KEY = 'arcade-elements-builder:1:host';
const PRIVATE_NAME = /(^|\.)(localhost|local|test|internal)$|^\[(::1?\]|f[cde])|^[^.:]+$/;
const PRIVATE_NUMBER = /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;

export interface Host {
  /** Ends in a slash. Empty if what was typed is no address. */
  folder: string;
  /** Whether visitors can be expected to reach it. */
  isPublic: boolean;
  warning?: string;
}

/** The copy of the files that comes with this site. */
export const ownFiles = (): string => new URL('files/', location.href).href;

function parse(address: string): URL | undefined {
  try {
    const url = new URL(address);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Takes the folder's address or that of a file in it, in full or from the site's root. */
export function readHost(typed: string): Host {
  const text = typed.trim();
  const isPath = /^\/(?!\/)/.test(text);
  const full = text.includes('://') ? text : `https://${text.replace(/^\/\//, '')}`;
  const url = parse(isPath ? `https://site.invalid${text}` : full);
  if (!url || /^(\.|[a-z]:[\\/])/i.test(text)) {
    const warning = 'Type a web address, such as https://example.com/arcade-elements/.';
    return { folder: '', isPublic: false, warning };
  }
  const path = url.pathname.replace(/(\/[^/]*\.(js|html)|\/)?$/, '/');
  if (isPath) return { folder: path, isPublic: true };

  const folder = url.origin + path;
  if (PRIVATE_NAME.test(url.hostname) || PRIVATE_NUMBER.test(url.hostname)) {
    const warning = `${url.hostname} is a local address: the game will work for you, and not for your visitors. Upload the files and type their address, or choose “HTML, game inside”.`;
    return { folder, isPublic: false, warning };
  }
  const insecure = 'Pages on https refuse files from an http address. Use https if you can.';
  return { folder, isPublic: true, warning: url.protocol === 'http:' ? insecure : undefined };
}

export function recallHost(): string {
  try {
    return localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

export function rememberHost(typed: string): void {
  try {
    localStorage.setItem(KEY, typed);
  } catch {
    // With storage blocked, it lasts as long as the page.
  }
}
