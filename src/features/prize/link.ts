export type Destination = Record<'href' | 'place', string>;

/** Names where a link leads, since in an embed's address anyone can have written it. */
export function destinationOf(host: Element, address: string): Destination | undefined {
  const { baseURI } = host.ownerDocument;
  const base = /^(https?|file):/.test(baseURI) ? baseURI : undefined;
  try {
    const url = new URL(address, base);
    return { href: url.href, place: url.protocol === 'mailto:' ? url.pathname : url.host };
  } catch {
    return undefined;
  }
}
