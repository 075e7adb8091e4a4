import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inRoot } from '../../scripts/project.js';

/** A folder that lasts as long as a test, or as a whole file if given `{ after }`. */
export function temporaryFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A temporary folder in which the project builds, for a test that must leave this one alone. */
export function copyOfProject(test, ...morePaths) {
  const folder = temporaryFolder(test);
  for (const path of ['src', 'scripts', 'package.json', 'tsconfig.json', ...morePaths])
    cpSync(inRoot(path), join(folder, path), { recursive: true });
  symlinkSync(inRoot('node_modules'), join(folder, 'node_modules'));
  return folder;
}
