let isTaskTaken = false;
const waiting: (() => void)[] = [];

function nextTask(): void {
  const resolve = waiting.shift();
  isTaskTaken = !!resolve;
  if (resolve) setTimeout(nextTask);
  resolve?.();
}

/**
 * Gives each game's first render a task of its own, so that thirty do not hold up the page.
 * Returns nothing if this game may render at once.
 */
export function waitForTurn(root: ShadowRoot): Promise<void> | undefined {
  if (!isTaskTaken) {
    isTaskTaken = true;
    setTimeout(nextTask);
    return undefined;
  }
  // The fallback may be holding the game's place in the page.
  const fallback = root.appendChild(root.ownerDocument.createElement('slot'));
  fallback.name = 'fallback';
  return new Promise<void>((resolve) => waiting.push(resolve)).then(() => fallback.remove());
}
