import type { Database, Member } from './schema.js';

export async function isBlocked(db: Database, member: Member): Promise<boolean> {
  const block = await db
    .selectFrom('blocks')
    .select('player')
    .where((row) => row.and(member))
    .executeTakeFirst();
  return !!block;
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
