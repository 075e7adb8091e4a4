import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { pino } from 'pino';
import { inRoot } from '../../../scripts/project.js';
import { readEnvironment } from '../../../src/server/environment.ts';
import { serve } from '../../../src/server/serve.ts';
import { clientOf, TOKEN } from './client.js';

export const MAIN = inRoot('dist-server/main.js');
const USUAL = { PORT: '0', ADMIN_TOKEN: TOKEN };

/** A server in this process, for as long as a test. `clock.now` can be set, and then stands still. */
export async function serveHere(test, DATABASE_URL, variables = {}) {
  const clock = {
    now: undefined,
    set: (moment) => (clock.now = Date.parse(moment)),
    pass: (seconds) => (clock.now = (clock.now ?? Date.now()) + seconds * 1000),
  };
  const { url, close } = await serve(readEnvironment({ ...USUAL, DATABASE_URL, ...variables }), {
    log: pino({ level: 'error' }),
    home: pathToFileURL(MAIN),
    now: () => clock.now ?? Date.now(),
  });
  test.after(close);
  return { ...clientOf(url), clock };
}

/** The built server, in a process of its own, which is killed after the test if it still runs. */
export async function launch(test, variables, { command = [process.execPath, MAIN], cwd } = {}) {
  const env = { PATH: process.env.PATH, ...USUAL, ...variables };
  const child = spawn(command[0], command.slice(1), { env, cwd });
  const exited = once(child, 'close');
  const stop = async (signal) => {
    child.kill(signal);
    return (await exited)[0];
  };
  test.after(() => stop('SIGKILL'));
  const output = { log: [], errors: '' };
  child.stderr.on('data', (text) => (output.errors += text));
  const url = await new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const entry = JSON.parse(line);
      output.log.push(entry);
      if (entry.msg === 'listening') resolve(entry.url);
    });
    exited.then(() => reject(new Error(output.errors)));
  });
  return { ...clientOf(url), output, stop, pid: child.pid };
}
