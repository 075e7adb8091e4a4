import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder that lasts as long as a test, or as a whole file if given `{ after }`. */
export function temporaryFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
