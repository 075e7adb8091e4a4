import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { createAdaptorServer } from '@hono/node-server';
import type { Logger } from 'pino';
import { MINUTE } from './boards/calendar.js';
import { Views } from './boards/views.js';
import { Duels } from './duels/duels.js';
import type { Environment } from './environment.js';
import { hashOf } from './hash.js';
import { Health } from './health.js';
import { addOwnGames } from './own-games.js';
import { pausePrizesIfRestored } from './prizes/restore.js';
import { Addresses } from './routes/addresses.js';
import { createApp } from './routes/app.js';
import { acceptDuels } from './routes/duels.js';
import { Rates } from './routes/rates.js';
import { Checker } from './runs/checker.js';
import { openDatabase, settleUrl } from './store/database.js';
import { sweep } from './sweep.js';
import { makeFirstToken, storedHash } from './token.js';
import { Workers } from './workers/workers.js';

export interface Surroundings {
  log: Logger;
  /** The built package's folder, which has the worker's script and the files to serve. */
  home: URL;
  now: () => number;
  /** Hears the owner's token, at the one start that makes it. Without this, none is made. */
  showToken?: (token: string) => void;
}

export interface Serving {
  url: string;
  /** Finishes the requests in hand, and lets everything go. */
  close: () => Promise<void>;
}

/** A crash loses the views of this long, and another instance's counts are this far behind. */
const SAVE_VIEWS_MS = 5000;

/** Does a chore now, and again at intervals. Returns the function that stops that. */
function repeat(chore: () => Promise<void>, milliseconds: number): () => Promise<void> {
  let latest = chore();
  const timer = setInterval(() => void (latest = chore()), milliseconds);
  return () => (clearInterval(timer), latest);
}

export async function serve(environment: Environment, around: Surroundings): Promise<Serving> {
  const { PORT, HOST, ADMIN_TOKEN } = environment;
  const { log, home, now, showToken } = around;
  await addOwnGames(environment.GAMES);
  const databaseUrl = await settleUrl(environment.DATABASE_URL);
  const db = await openDatabase(databaseUrl, log);
  const token = !ADMIN_TOKEN && showToken && (await makeFirstToken(db));
  if (token) showToken(token);
  const tokenHash = ADMIN_TOKEN ? () => Promise.resolve(hashOf(ADMIN_TOKEN)) : storedHash(db);
  if (!(await tokenHash()))
    log.warn('the owner has no token yet: run arcade-elements-server new-token');

  if (await pausePrizesIfRestored(db))
    log.warn('the database was restored, so prize codes wait for the owner at /admin');

  const script = new URL('worker.js', home);
  const limits = {
    seconds: environment.CHECK_SECONDS,
    megabytes: environment.CHECK_MEGABYTES,
    queue: environment.CHECK_QUEUE,
  };
  const pools = {
    small: new Workers(script, { ...limits, threads: environment.WORKERS, spare: 1 }),
    large: new Workers(script, { ...limits, threads: 1, spare: 0 }),
  };
  const addresses = new Addresses(environment.TRUST_PROXY);
  const rates = new Rates(environment.RATE_FACTOR);
  const views = new Views(db);
  const { fetch } = createApp({
    ...{ db, views, addresses, rates, log, now },
    checker: new Checker(pools),
    health: new Health(db),
    files: fileURLToPath(new URL('public', home)),
    tokenHash,
  });
  const server = createAdaptorServer({
    fetch,
    // routes/large-bodies.ts sees to that.
    autoCleanupIncoming: false,
    serverOptions: { requestTimeout: 60_000 },
  }) as Server;
  const duels = new Duels({ db, log, now, pools, mostRooms: environment.DUEL_ROOMS });
  await duels.listenOn(databaseUrl);
  const closeSockets = acceptDuels(server, duels, { addresses, rates, log });
  await once(server.listen(PORT, HOST), 'listening');
  const warn =
    (problem: string) =>
    ({ message }: Error) =>
      log.warn({ reason: message }, problem);
  const stopSweeping = repeat(
    () => sweep(db, now()).catch(warn('expired rows were not deleted')),
    MINUTE,
  );
  const saveViews = (): Promise<void> => views.save().catch(warn('views were not saved'));
  const stopSavingViews = repeat(saveViews, SAVE_VIEWS_MS);

  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${port}`,
    async close() {
      await stopSweeping();
      await duels.closeRooms();
      closeSockets();
      // A connection that was busy would otherwise be kept alive, and keep the server open.
      server.prependListener('request', (_, response) => (response.shouldKeepAlive = false));
      const closer = setInterval(() => server.closeIdleConnections(), 50);
      await once(server.close(), 'close');
      clearInterval(closer);
      await stopSavingViews();
      await saveViews();
      await Promise.all([pools.small.close(), pools.large.close(), duels.close(), db.destroy()]);
    },
  };
}
