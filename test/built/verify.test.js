import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { verify } from 'arcade-elements/verify';
import { build } from 'vite';
import { inRoot, root } from '../../scripts/project.js';

describe('arcade-elements/verify', () => {
  it('plays recordings of version 1 in Node', () => {
    const stored = JSON.parse(readFileSync(inRoot('test/recording/version-1.json')));
    for (const { recording, verdict } of stored) {
      const found = verify(recording);
      assert.deepEqual(found, { ...found, ...verdict });
    }
  });

  it('imports no Lit, no shell and no art', async () => {
    const lib = { entry: inRoot('src/verify.ts'), formats: ['es'] };
    const options = { configFile: false, logLevel: 'silent', build: { lib, write: false } };
    const [{ output }] = await build(options);
    const { moduleIds } = output[0];
    assert.ok(moduleIds.some((id) => id.endsWith('fuzz-ball/rules.ts')));
    const unwanted = /node_modules\/@?lit|src\/(shell|features)\/|(art|view)\.ts$/;
    assert.deepEqual(
      moduleIds.filter((id) => unwanted.test(id)),
      [],
    );
  });

  it('gives every damaged recording a verdict or a named cause, within 160 MB of heap', () => {
    const flags = ['--max-old-space-size=160', '--import', 'tsx'];
    const printed = execFileSync(process.execPath, [...flags, 'test/recording/fuzz.js'], {
      cwd: root,
    });
    const { 'ok true': sound, ...refusals } = JSON.parse(printed);
    assert.ok(sound > 0);
    assert.ok(Object.keys(refusals).length > 12, 'the damage reaches too few of the checks');
    for (const error of Object.keys(refusals)) {
      assert.match(error, /^The recording (is|has|does|follows|goes) .*\.$/s);
    }
  });
});
