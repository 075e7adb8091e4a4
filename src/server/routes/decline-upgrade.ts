import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';

/**
 * Has a request read again without its offer of another protocol. Some clients offer HTTP/2 with
 * every request, and once anything listens for upgrades, Node treats none of those as a request.
 */
export function declineUpgrade(
  server: Server,
  { method, url, httpVersion, headersDistinct }: IncomingMessage,
  stream: Duplex,
  rest: Buffer,
): void {
  const headers = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    name === 'upgrade' ? [] : values.map((value) => `${name}: ${value}`),
  );
  const head = [`${method} ${url} HTTP/${httpVersion}`, ...headers, '', ''].join('\r\n');
  stream.unshift(Buffer.concat([Buffer.from(head, 'latin1'), rest]));
  server.emit('connection', stream);
}
