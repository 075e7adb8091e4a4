import { loadLocaleData } from '../text/locale-data.js';

const waiting: (() => void)[] = [];
let isTaskTaken = false;
let hasLoadedLocales = false;

function takeTask(): void {
  isTaskTaken = true;
  setTimeout(nextTask);
}

function nextTask(): void {
  isTaskTaken = false;
  if (!waiting.length) return;
  takeTask();
  if (hasLoadedLocales) return waiting.shift()!();
  loadLocaleData();
  hasLoadedLocales = true;
}

/** Runs once every game that arrived together is waiting. */
function begin(): void {
  if (isTaskTaken) return;
  takeTask();
  // A game on its own is there before the page is next painted, so that nothing shifts.
  if (waiting.length === 1) waiting.shift()!();
}

/** The fallback may be holding the game's place in the page. Returns a way to hide it again. */
export function showFallback(root: ShadowRoot): () => void {
  const fallback = root.appendChild(root.ownerDocument.createElement('slot'));
  fallback.name = 'fallback';
  return () => fallback.remove();
}

/** Gives each game's first render a task of its own, so that thirty do not hold up the page. */
export async function waitForTurn(root: ShadowRoot): Promise<void> {
  const hideFallback = showFallback(root);
  queueMicrotask(begin);
  await new Promise<void>((resolve) => waiting.push(resolve));
  hideFallback();
}
