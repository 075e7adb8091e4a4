import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';

/** Waits, in Node, for something outside a page. */
export async function waitFor(what, condition, seconds = 120) {
  const deadline = Date.now() + seconds * 1000;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await pause(50);
  }
}
