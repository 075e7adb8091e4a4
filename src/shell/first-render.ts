const GAMES_PER_TASK = 3;

let inThisTask = 0;
const waiting: (() => void)[] = [];

function nextTask(): void {
  const due = waiting.splice(0, GAMES_PER_TASK);
  inThisTask = due.length;
  if (due.length) setTimeout(nextTask);
  for (const resolve of due) resolve();
}

/**
 * Spreads a page's first renders over several tasks, so that thirty games do not hold it up.
 * Returns nothing if this game may render at once.
 */
export function waitForTurn(root: ShadowRoot): Promise<void> | undefined {
  if (!inThisTask) setTimeout(nextTask);
  if (inThisTask++ < GAMES_PER_TASK) return undefined;
  // The fallback may be holding the game's place in the page.
  const fallback = root.appendChild(root.ownerDocument.createElement('slot'));
  fallback.name = 'fallback';
  return new Promise<void>((resolve) => waiting.push(resolve)).then(() => fallback.remove());
}
