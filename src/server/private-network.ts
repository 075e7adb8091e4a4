import { BlockList, isIPv4 } from 'node:net';

const PRIVATE = new BlockList();
for (const subnet of [
  '127.0.0.0/8',
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '::1/128',
  'fc00::/7',
]) {
  const [start, bits] = subnet.split('/') as [string, string];
  PRIVATE.addSubnet(start, Number(bits), isIPv4(start) ? 'ipv4' : 'ipv6');
}

/** Whether an address is this machine's, or on a network that the internet cannot reach. */
export const isPrivate = (address: string): boolean =>
  PRIVATE.check(address, isIPv4(address) ? 'ipv4' : 'ipv6');
