import type { Database, Member, RunRow } from './schema.js';

/** `round` names what attempts are counted for. */
type Attempter = Member & { round: string };

export function findRun(db: Database, board: string, id: string): Promise<RunRow | undefined> {
  return db
    .selectFrom('runs')
    .selectAll()
    .where((row) => row.and({ board, id }))
    .executeTakeFirst();
}

/** Returns whether it was new. */
export async function addRun(db: Database, run: RunRow): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('runs')
    .values(run)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return !!numInsertedOrUpdatedRows;
}

/** Returns whether this was the first time. */
export async function markPosted(db: Database, { board, id }: RunRow): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('runs')
    .set({ posted: 1 })
    .where((row) => row.and({ board, id, posted: 0 }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function deleteRunsBefore(db: Database, time: number): Promise<void> {
  await db.deleteFrom('runs').where('began', '<', time).execute();
}

export async function attemptsUsed(db: Database, attempter: Attempter): Promise<number> {
  const row = await db
    .selectFrom('attempts')
    .select('used')
    .where((row) => row.and(attempter))
    .executeTakeFirst();
  return row?.used ?? 0;
}

/** Returns how many have then been used. */
export async function useAttempt(db: Database, attempter: Attempter): Promise<number> {
  const { used } = await db
    .insertInto('attempts')
    .values({ ...attempter, used: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['board', 'player', 'round'])
        .doUpdateSet((row) => ({ used: row('attempts.used', '+', 1) })),
    )
    .returning('used')
    .executeTakeFirstOrThrow();
  return used;
}
