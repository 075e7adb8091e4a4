// The network address that a request counts against.
import type { IncomingMessage } from 'node:http';
import { isIP, isIPv4 } from 'node:net';
import { isPrivate } from '../private-network.js';

const PROXY_HEADERS = ['x-forwarded-for', 'x-real-ip', 'forwarded'];

/** An IPv4 address as it is, and an IPv6 address as its /64, since one subscriber has all of that. */
export function networkOf(text: string): string | undefined {
  // Some proxies add the port, which differs for each connection.
  const address = text
    .trim()
    .replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
    .replace(/%.*/, '');
  if (isIPv4(address)) return address;
  if (!isIP(address)) return undefined;
  const [head, tail] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean)) as [string[], string[]?];
  const groups = [
    ...head,
    ...Array<string>(8 - head.length - (tail?.length ?? 0)).fill('0'),
    ...(tail ?? []),
  ];
  if (groups.slice(0, 6).join(':') !== '0:0:0:0:0:ffff')
    return `${groups.slice(0, 4).join(':')}::/64`;
  return groups
    .slice(6)
    .flatMap((group) => [parseInt(group, 16) >> 8, parseInt(group, 16) & 255])
    .join('.');
}

const hopsIn = ({ headers }: IncomingMessage): string[] =>
  (headers['x-forwarded-for'] as string | undefined)?.split(',') ?? [];

const isProxied = ({ headers }: IncomingMessage): boolean =>
  PROXY_HEADERS.some((name) => name in headers);

export class Addresses {
  #hasSeenProxy = false;
  /** A proxy that adds to the header does so always. Any other passes on what a visitor forges. */
  #hasMissedHeader = false;

  constructor(
    /** How many proxies each add to `X-Forwarded-For`. Unset, it is one for a private peer. */
    private readonly proxies: number | undefined,
  ) {}

  of(request: IncomingMessage): string {
    const peer = request.socket.remoteAddress ?? '';
    const proxies = this.proxies || this.#proxiesAt(peer, request);
    // Anyone can send the header, so it is read from its end.
    const hop = proxies ? hopsIn(request).at(-proxies) : undefined;
    return (hop && networkOf(hop)) || (networkOf(peer) ?? '');
  }

  /** For the owner, whose own request this is. */
  warningsFor(request: IncomingMessage): string[] {
    if (this.proxies) return [];
    const isUnread = this.#ignoresHeader && (this.#hasSeenProxy || isProxied(request));
    const isNear = isPrivate(request.socket.remoteAddress ?? '');
    const isMisread = isProxied(request) && !(isNear && hopsIn(request).length === 1);
    if (!isUnread && !isMisread) return [];
    return [
      'Requests come through a proxy, and your visitors cannot be told apart. So they share one address’s prize codes and rate limits. Have each proxy add to X-Forwarded-For, set TRUST_PROXY to their number, and restart the server.',
    ];
  }

  get #ignoresHeader(): boolean {
    return this.proxies === 0 || this.#hasMissedHeader;
  }

  /** The owner's own proxy would connect from nearby. */
  #proxiesAt(peer: string, request: IncomingMessage): 0 | 1 {
    // Checking the peer is slow beside the busiest route, so it is skipped once it can tell nothing.
    if (this.#ignoresHeader && (this.#hasSeenProxy || !isProxied(request))) return 0;
    if (!isPrivate(peer)) return 0;
    this.#hasSeenProxy ||= isProxied(request);
    this.#hasMissedHeader ||= !hopsIn(request).length;
    return this.#ignoresHeader ? 0 : 1;
  }
}
