#!/usr/bin/env node
// The command `arcade-elements-server`.
import { parseArgs } from 'node:util';
import { destination, pino, stdTimeFunctions } from 'pino';
import { commands, start } from './commands.js';
import { readEnvironment } from './environment.js';

const USAGE = `Usage: arcade-elements-server [command]

With no command, it serves the boards, the owner's page and the games.

  backup FILE    Copies the SQLite database, even while it is being served
  restore FILE   Makes the SQLite database from a backup, with prize codes paused
  pause-prizes   From the next start, gives no prize code until the owner confirms
  new-token      Shows a new owner's token, which replaces any other
  -h, --help     Shows this

It reads PORT, HOST, DATABASE_URL and ADMIN_TOKEN. README.md has the rest.`;

class UsageError extends Error {}

async function run(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
  });
  const [name, ...files] = positionals;
  if (values.help || name === 'help') return console.log(USAGE);
  const command = name === undefined ? { run: start, files: 0 } : commands.get(name);
  if (!command) throw new UsageError(`There is no command "${name}".`);
  if (files.length !== command.files) {
    throw new UsageError(`${name} takes ${command.files ? 'one file' : 'no argument'}.`);
  }
  const environment = readEnvironment(process.env);
  const options = { level: environment.LOG_LEVEL, timestamp: stdTimeFunctions.isoTime };
  await command.run(environment, pino(options, destination({ sync: true })), files[0]!);
}

try {
  await run();
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  const isMisuse = error instanceof UsageError || String(code).startsWith('ERR_PARSE_ARGS');
  console.error(`arcade-elements-server: ${message || code}${isMisuse ? `\n\n${USAGE}` : ''}`);
  process.exit(isMisuse ? 2 : 1);
}
