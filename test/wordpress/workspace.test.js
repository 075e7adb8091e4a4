import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { describe, it } from 'node:test';
import { freePort } from '../../scripts/system.js';
import { waitFor } from '../support/wait.js';

const WORKSPACE = new URL('support/workspace.js', import.meta.url);

/** Starts a server as the worker of another program, the way that PHP does. */
const runOn = (port) => `
  const workspace = (await import(${JSON.stringify(WORKSPACE)})).createWorkspace();
  const server = 'http.createServer((_, response) => response.end()).listen(${port}, "127.0.0.1")';
  await workspace.start('sh', ['-c', '"$0" -e "$1" & wait', process.execPath, server]);
  console.log(workspace.home);`;

describe('a test run that is killed', () => {
  it('leaves no server and no folder behind', async (test) => {
    const port = await freePort();
    const answers = () => fetch(`http://127.0.0.1:${port}`).then(Boolean, () => false);
    const run = spawn(process.execPath, ['--input-type=module', '-e', runOn(port)]);
    test.after(() => run.kill());
    const home = String(await once(run.stdout, 'data')).trim();
    await waitFor('the server', answers);
    assert.ok(existsSync(home));

    run.kill('SIGKILL');
    await waitFor('the server to end', async () => !(await answers()));
    await waitFor('the folder to go', () => !existsSync(home));
  });
});
