// The routes that need the owner's token.
import { Readable } from 'node:stream';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { requireBoard, saveBoard, summarize } from '../boards/boards.js';
import { csvOf } from '../boards/csv.js';
import { judgeName, noSuchEntry, setBlocked, setHidden } from '../boards/moderation.js';
import { stockPrizes } from '../boards/prizes.js';
import { reviewNames, reviewTable } from '../boards/review.js';
import { Refusal } from '../refusal.js';
import { deleteBoard, listBoards, listPeriods } from '../store/boards.js';
import { findRecording } from '../store/entries.js';
import { countCodes, deleteFreeCodes } from '../store/prizes.js';
import { matches } from '../token.js';
import { boardIdOf, read, readBody, upTo } from './input.js';
import type { Env, Needs } from './needs.js';
import * as schemas from './schemas.js';

const PAGE = 50;

function ownerOnly({ rates, tokenHash }: Pick<Needs, 'rates' | 'tokenHash'>): MiddlewareHandler {
  return async (c, next) => {
    const address = rates.addressOf(c);
    const token = /^Bearer +(.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
    if (!token)
      throw new Refusal('unsigned', 'This needs the owner’s token, as Authorization: Bearer.');
    await rates.check('wrongTokens', address);
    if (matches(token, tokenHash)) return next();
    await rates.spend('wrongTokens', address);
    throw new Refusal('unsigned', 'That is not the owner’s token.');
  };
}

export function ownerRoutes(needs: Pick<Needs, 'db' | 'rates' | 'tokenHash' | 'now'>): Hono<Env> {
  const { db, now } = needs;
  const owner = ownerOnly(needs);
  const idOf = async (c: Context): Promise<string> => (await requireBoard(db, boardIdOf(c))).id;

  return new Hono<Env>()
    .get('/', owner, async (c) => {
      const boards = (await listBoards(db)).map((board) => summarize(db, board, now()));
      return c.json({ boards: await Promise.all(boards) });
    })
    .get('/:id', owner, async (c) =>
      c.json(await summarize(db, await requireBoard(db, boardIdOf(c)), now())),
    )
    .put('/:id', owner, upTo(500), async (c) => {
      const id = boardIdOf(c);
      return c.json(await saveBoard(db, id, await readBody(c, schemas.boardPlan), now()));
    })
    .delete('/:id', owner, async (c) => {
      await deleteBoard(db, await idOf(c));
      return c.body(null, 204);
    })
    .get('/:id/periods', owner, async (c) =>
      c.json({ periods: await listPeriods(db, await idOf(c)) }),
    )
    .get('/:id/periods/:period/entries', owner, async (c) => {
      const table = { board: await idOf(c), ...read(schemas.tablePath, c.req.param()) };
      const { limit = PAGE, cursor } = read(schemas.entriesQuery, c.req.query());
      return c.json(await reviewTable(db, table, limit, cursor));
    })
    .get('/:id/periods/:period/entries.csv', owner, async (c) => {
      const table = { board: await idOf(c), ...read(schemas.tablePath, c.req.param()) };
      const csv = Readable.toWeb(Readable.from(csvOf(db, table), { objectMode: false }));
      return c.body(csv as ReadableStream, 200, { 'Content-Type': 'text/csv; charset=utf-8' });
    })
    .get('/:id/periods/:period/entries/:player/recording', owner, async (c) => {
      const key = { board: await idOf(c), ...read(schemas.entryPath, c.req.param()) };
      const recording = (await findRecording(db, key)) ?? noSuchEntry();
      return c.body(recording, 200, { 'Content-Type': 'application/json' });
    })
    .patch('/:id/periods/:period/entries/:player', owner, upTo(1), async (c) => {
      const key = { board: boardIdOf(c), ...read(schemas.entryPath, c.req.param()) };
      await setHidden(db, key, (await readBody(c, schemas.hiding)).hidden);
      return c.body(null, 204);
    })
    .patch('/:id/players/:player', owner, upTo(1), async (c) => {
      const member = { board: boardIdOf(c), ...read(schemas.memberPath, c.req.param()) };
      await setBlocked(db, member, (await readBody(c, schemas.blocking)).blocked);
      return c.body(null, 204);
    })
    .get('/:id/names', owner, async (c) => c.json(await reviewNames(db, await idOf(c), PAGE)))
    .patch('/:id/names/:player', owner, upTo(4), async (c) => {
      const member = { board: boardIdOf(c), ...read(schemas.memberPath, c.req.param()) };
      const { name, approved } = await readBody(c, schemas.judgement);
      await judgeName(db, member, name, approved);
      return c.body(null, 204);
    })
    .post('/:id/prizes', owner, upTo(500), async (c) => {
      const id = boardIdOf(c);
      await stockPrizes(db, id, (await readBody(c, schemas.codeList)).codes);
      return c.json(await countCodes(db, id));
    })
    .delete('/:id/prizes', owner, async (c) => {
      const id = await idOf(c);
      await deleteFreeCodes(db, id);
      return c.json(await countCodes(db, id));
    });
}
