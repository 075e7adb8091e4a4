// A duel's socket, as a program would use it.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { rulebookOf } from '../../../src/games/rerun.ts';
import { DUEL_PATH, DUEL_PROTOCOL } from '../../../src/protocol/duel.ts';
import { recordSettings } from '../../../src/recording/settings.ts';
import { waitFor } from '../../support/wait.js';
import { matchOf } from './simulation.js';

export const socketTo = ({ url }) => new WebSocket(url.replace('http', 'ws') + DUEL_PATH);

export function helloOf(attributes) {
  const game = 'bubble-stack';
  const settings = recordSettings(rulebookOf(game), matchOf(attributes).config);
  return { type: 'hello', protocol: DUEL_PROTOCOL, game, rules: 1, settings, name: '' };
}

/** Says hello, and then that its player is here. `next` takes the first message that suits. */
export async function connect(server, more = {}) {
  const socket = socketTo(server);
  const heard = [];
  const player = {
    socket,
    key: more.key ?? randomUUID(),
    closed: once(socket, 'close'),
    send: (message) => socket.send(JSON.stringify(message)),
    async next(type, suits = () => true) {
      const find = () => heard.findIndex((message) => message.type === type && suits(message));
      await waitFor(type, () => find() >= 0);
      return heard.splice(find(), 1)[0];
    },
    refusal: async () => (await player.next('refused')).reason,
  };
  let isSeated = false;
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    heard.push(message);
    if (message.type === 'beat') player.send(message);
    if (message.type === 'room' && !isSeated)
      player.send({ type: 'presence', isHere: (isSeated = true) });
  });
  await once(socket, 'open');
  player.send({ ...helloOf(), key: player.key, ...more });
  return player;
}

/** Two players in a round that has been dealt. */
export async function pair(first, second = first, names = ['Ada', 'Grace']) {
  const host = await connect(first, { name: names[0] });
  const { code } = await host.next('room');
  const guest = await connect(second, { code, name: names[1] });
  const rounds = [await host.next('round'), await guest.next('round')];
  return { host, guest, code, rounds };
}
