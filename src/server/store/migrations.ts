// A migration never changes once it is released. Each runs as it is on SQLite and on PostgreSQL.
import { Migrator, sql } from 'kysely';
import type { ColumnDefinitionBuilder, CreateTableBuilder, Migration } from 'kysely';
import type { Database } from './schema.js';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createBoards({ schema }: Pick<Database, 'schema'>): Promise<void> {
  /** A table whose rows go when their board does. */
  const ofBoard = (name: string, ...key: string[]): CreateTableBuilder<string, string> =>
    schema
      .createTable<string>(name)
      .addColumn<string>('board', 'text', (column) =>
        column.notNull().references('boards.id').onDelete('cascade'),
      )
      .addPrimaryKeyConstraint(`${name}_key`, ['board', ...key]);

  const statements = [
    schema
      .createTable('secrets')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('value', 'text', required),
    schema
      .createTable('boards')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('edition', 'integer', required)
      .addColumn('secret', 'text', required)
      .addColumn('definition', 'text', required),
    ofBoard('periods', 'key')
      .addColumn('key', 'text', required)
      .addColumn('tag', 'text', required)
      .addColumn('began', 'bigint', required),
    ofBoard('entries', 'player', 'period')
      .addColumn('period', 'text', required)
      .addColumn('player', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('held', 'integer', required)
      .addColumn('state', 'text', required)
      .addColumn('score', 'bigint', required)
      .addColumn('position', 'bigint', required)
      .addColumn('date', 'bigint', required)
      .addColumn('recording', 'text', required),
    schema
      .createIndex('entries_in_order')
      .on('entries')
      .columns(['board', 'period', 'position', 'state']),
    schema
      .createIndex('entries_held')
      .on('entries')
      .columns(['board', 'date'])
      .where(sql.ref('held'), '=', 1),
    ofBoard('tallies', 'period', 'level', 'bucket')
      .addColumn('period', 'text', required)
      .addColumn('level', 'integer', required)
      .addColumn('bucket', 'bigint', required)
      .addColumn('total', 'integer', required),
    ofBoard('runs', 'id')
      .addColumn('id', 'text', required)
      .addColumn('player', 'text', required)
      .addColumn('began', 'bigint', required)
      .addColumn('posted', 'integer', required),
    schema.createIndex('runs_by_age').on('runs').column('began'),
    ofBoard('attempts', 'player', 'round')
      .addColumn('player', 'text', required)
      .addColumn('round', 'text', required)
      .addColumn('used', 'integer', required),
    ofBoard('blocks', 'player').addColumn('player', 'text', required),
    ofBoard('prizes', 'code').addColumn('code', 'text', required).addColumn('player', 'text'),
    schema.createIndex('prizes_one_each').on('prizes').columns(['board', 'player']).unique(),
  ];
  // On SQLite a migration has no transaction, so one that was cut off must be able to run again.
  for (const statement of statements) await statement.ifNotExists().execute();
}

async function createRooms({ schema }: Pick<Database, 'schema'>): Promise<void> {
  await schema
    .createTable('rooms')
    .ifNotExists()
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('instance', 'text', required)
    .addColumn('pool', 'text', (column) => column.unique())
    .addColumn('opened', 'bigint', required)
    .execute();
}

const migrations: Record<string, Migration> = {
  '001-boards': { up: createBoards },
  '002-rooms': { up: createRooms },
};

/** Brings the tables up to date. Instances that start together take turns. */
export async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error as Error;
}
