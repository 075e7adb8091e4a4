import { pick, prepared, type Given } from './prepared.js';
import type { Database, Member } from './schema.js';

/** Few enough for one statement's parameters. */
const BATCH = 500;

/** A code that the board has already, given out or not, is left as it is. */
export async function addCodes(db: Database, board: string, codes: string[]): Promise<void> {
  for (let start = 0; start < codes.length; start += BATCH) {
    await db
      .insertInto('prizes')
      .values(codes.slice(start, start + BATCH).map((code) => ({ board, code })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function deleteFreeCodes(db: Database, board: string): Promise<void> {
  await db.deleteFrom('prizes').where('board', '=', board).where('player', 'is', null).execute();
}

export async function findFreeCode(db: Database, board: string): Promise<string | undefined> {
  const free = await db
    .selectFrom('prizes')
    .select('code')
    .where('board', '=', board)
    .where('player', 'is', null)
    .limit(1)
    .executeTakeFirst();
  return free?.code;
}

const selectCode = prepared((db, given: Given<Member>) =>
  db
    .selectFrom('prizes')
    .select('code')
    .where((row) => row.and(pick(given, 'board', 'player'))),
);

export async function codeOf(db: Database, member: Member): Promise<string | undefined> {
  return (await selectCode(db, member))[0]?.code;
}

/** By player, for those of them who have one. */
export async function codesOf(
  db: Database,
  board: string,
  players: string[],
): Promise<Map<string | null, string>> {
  if (!players.length) return new Map();
  const rows = await db
    .selectFrom('prizes')
    .select(['player', 'code'])
    .where('board', '=', board)
    .where('player', 'in', players)
    .execute();
  return new Map(rows.map(({ player, code }) => [player, code]));
}

/** Gives a player a code, if they have none and one is left. It needs the board's lock. */
export async function giveCode(db: Database, { board, player }: Member): Promise<void> {
  if ((await codeOf(db, { board, player })) !== undefined) return;
  const code = await findFreeCode(db, board);
  if (code === undefined) return;
  await db
    .updateTable('prizes')
    .set({ player })
    .where((row) => row.and({ board, code }))
    .execute();
}

export async function countCodes(
  db: Database,
  board: string,
): Promise<{ left: number; given: number }> {
  const { all, given } = await db
    .selectFrom('prizes')
    .select(({ fn }) => [fn.countAll<number>().as('all'), fn.count<number>('player').as('given')])
    .where('board', '=', board)
    .executeTakeFirstOrThrow();
  return { left: all - given, given };
}
