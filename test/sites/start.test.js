import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { inRoot } from '../../scripts/project.js';
import { freePort } from '../../scripts/system.js';
import { TOKEN } from '../server/support/client.js';
import { opener, post, says, signIn } from '../server/support/pages.js';
import { copyOfProject, temporaryFolder } from '../support/folders.js';
import { clickField, shown, useSite } from '../support/pages.js';
import { waitFor } from '../support/wait.js';

const site = useSite();
// It empties dist and builds it again, while other tests are reading the real one.
const project = copyOfProject(
  { after },
  'demo',
  'docs',
  'vite.config.ts',
  'custom-elements.json',
  'LICENSE',
);

/** A block with one of its colour to its right, as fractions of the playfield. */
function firstPair(game) {
  const rows = game.snapshot().board.split('/');
  const row = rows.findIndex((cells) => /(.)\1/.test(cells));
  return [(rows[row].search(/(.)\1/) + 0.5) / rows[row].length, (row + 0.5) / rows.length];
}

describe('npm start', () => {
  it('shows a shared table in the gallery, leads from the builder to a board, and stops both servers', async (t) => {
    const [port, PORT] = [await freePort(), await freePort()];
    const env = {
      ...process.env,
      PORT,
      ADMIN_TOKEN: TOKEN,
      DATABASE_URL: `file:${join(temporaryFolder(t), 'scores.db')}`,
    };
    const vite = spawn(
      process.execPath,
      [inRoot('node_modules/vite/bin/vite.js'), '--host', '127.0.0.1', '--port', port],
      { env, cwd: project },
    );
    t.after(() => vite.kill());
    const answers = (url) =>
      fetch(url).then(
        ({ ok }) => ok,
        () => false,
      );
    const [gallery, health] = [`http://127.0.0.1:${port}/`, `http://127.0.0.1:${PORT}/healthz`];
    // This file comes once dist has been built, which can take minutes on a busy machine.
    await waitFor('the site', () => answers(`${gallery}files/loader.js`), 600);
    const [release] = readdirSync(join(project, 'dist/parts'));
    for (const files of [`${gallery}files/`, `http://127.0.0.1:${PORT}/`]) {
      const part = await fetch(`${files}parts/${release}/core.js`);
      assert.match(part.headers.get('content-type'), /javascript/);
    }

    const page = await site.newPage();
    const warnings = [];
    page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
    await page.goto(gallery);
    const game = await shown(page.locator('#shared color-blocks'));
    await opener(game).waitFor();
    while ((await game.evaluate(({ status }) => status)) !== 'over') {
      await clickField(game, await game.evaluate(firstPair));
    }
    await post(game, 'Ada');
    await says(game, 'You are #1 of 1');
    // Only here does Lit run in its development mode, as it does in a developer's own project.
    assert.deepEqual(
      warnings.filter((text) => !text.startsWith('Lit is in dev mode')),
      [],
    );

    await page.goto(`${gallery}builder.html#v=1&game=fuzz-ball&balls=4`);
    await page.locator('summary', { hasText: 'Leader board' }).click();
    const [admin] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByRole('link', { name: 'Make a board' }).click(),
    ]);
    await signIn(admin);
    await admin.locator('.found').waitFor();
    assert.equal(
      await admin.getByLabel('Its tag').inputValue(),
      '<fuzz-ball balls="4"></fuzz-ball>',
    );

    await page.goto('about:blank');
    vite.kill();
    await once(vite, 'exit');
    await waitFor('the server to stop', async () => !(await answers(health)));
  });
});
