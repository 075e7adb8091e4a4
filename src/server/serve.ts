import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { createAdaptorServer } from '@hono/node-server';
import type { Logger } from 'pino';
import { LONGEST_ROOM_MS } from '../duel/room.js';
import { DAY } from './boards/calendar.js';
import { Duels } from './duels/duels.js';
import type { Environment } from './environment.js';
import { hashOf } from './hash.js';
import { createApp } from './routes/app.js';
import { acceptDuels } from './routes/duels.js';
import { Rates } from './routes/rates.js';
import { Checker } from './runs/checker.js';
import { TICKET_LIFE } from './runs/tickets.js';
import { openDatabase } from './store/database.js';
import { deleteRoomsBefore } from './store/rooms.js';
import { deleteRunsBefore } from './store/runs.js';
import type { Database } from './store/schema.js';
import { ensureToken } from './token.js';

export interface Surroundings {
  log: Logger;
  /** The built package's folder, which has the worker's script and the files to serve. */
  home: URL;
  now: () => number;
  /** Hears the owner's token, at the one start that makes it. */
  showToken: (token: string) => void;
}

export interface Serving {
  url: string;
  /** Finishes the requests in hand, and lets everything go. */
  close: () => Promise<void>;
}

/** A run is forgotten once its ticket has expired, and so can no longer be posted again. So is a room that a crash left. */
function sweepRuns(db: Database, { log, now }: Surroundings): NodeJS.Timeout {
  const sweep = (): void =>
    void Promise.all([
      deleteRunsBefore(db, now() - TICKET_LIFE - DAY),
      deleteRoomsBefore(db, now() - LONGEST_ROOM_MS),
    ]).catch(({ message }: Error) =>
      log.warn({ reason: message }, 'old runs or rooms were not deleted'),
    );
  sweep();
  return setInterval(sweep, DAY / 24);
}

export async function serve(environment: Environment, around: Surroundings): Promise<Serving> {
  const { PORT, HOST, DATABASE_URL, ADMIN_TOKEN } = environment;
  const { log, home, now } = around;
  const db = await openDatabase(DATABASE_URL, log);
  const { hash, token } = ADMIN_TOKEN ? { hash: hashOf(ADMIN_TOKEN) } : await ensureToken(db);
  if (token) around.showToken(token);

  const checker = new Checker(new URL('check.js', home), {
    workers: environment.WORKERS,
    checkSeconds: environment.CHECK_SECONDS,
    checkMegabytes: environment.CHECK_MEGABYTES,
    checkQueue: environment.CHECK_QUEUE,
  });
  const rates = new Rates(environment.RATE_FACTOR, environment.TRUST_PROXY);
  const files = fileURLToPath(new URL('public', home));
  const { fetch } = createApp({ db, checker, rates, log, files, now, tokenHash: hash });
  const server = createAdaptorServer({
    fetch,
    serverOptions: { requestTimeout: 60_000 },
  }) as Server;
  const duels = new Duels({ db, log, now, mostRooms: environment.DUEL_ROOMS });
  await duels.listenOn(DATABASE_URL);
  const closeSockets = acceptDuels(server, duels, { rates, log });
  await once(server.listen(PORT, HOST), 'listening');
  const sweeper = sweepRuns(db, around);

  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${port}`,
    async close() {
      clearInterval(sweeper);
      await duels.closeRooms();
      closeSockets();
      // A connection that was busy would otherwise be kept alive, and keep the server open.
      server.prependListener('request', (_, response) => (response.shouldKeepAlive = false));
      const closer = setInterval(() => server.closeIdleConnections(), 50);
      await once(server.close(), 'close');
      clearInterval(closer);
      await Promise.all([checker.close(), duels.close(), db.destroy()]);
    },
  };
}
