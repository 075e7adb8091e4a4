import { pick, prepared, type Given } from './prepared.js';
import type { Database, Member } from './schema.js';

const selectBlock = prepared((db, given: Given<Member>) =>
  db
    .selectFrom('blocks')
    .select('player')
    .where((row) => row.and(pick(given, 'board', 'player'))),
);

export async function isBlocked(db: Database, member: Member): Promise<boolean> {
  return (await selectBlock(db, member)).length > 0;
}

export async function addBlock(db: Database, member: Member): Promise<void> {
  await db
    .insertInto('blocks')
    .values(member)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function removeBlock(db: Database, member: Member): Promise<void> {
  await db
    .deleteFrom('blocks')
    .where((row) => row.and(member))
    .execute();
}
