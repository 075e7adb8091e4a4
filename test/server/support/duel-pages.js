// Pages with an online duel, in real browsers.
import { randomUUID } from 'node:crypto';
import { clickField, documentOf, markup, shown, statusOf, until } from '../../support/pages.js';
import { GAME, ONLINE, part } from './pages.js';

/** The address of a new page with a duel on it. */
export function addDuel(site, server, attributes = {}, head = ONLINE + GAME) {
  const tag = markup('bubble-stack', { opponent: 'online', server: server.url, ...attributes });
  return site.add(`/duel-${randomUUID()}.html`, documentOf(tag, head));
}

/** Opens an address on a device of its own, whose sockets are listed in `page.sockets`. */
export async function openDuel(site, address, name, options) {
  const page = await site.newPage({ reducedMotion: 'reduce', ...options });
  page.expectedErrors = /WebSocket connection/;
  page.sockets = [];
  page.on('websocket', (socket) => page.sockets.push(socket));
  await page.goto(address);
  const game = await shown(page.locator('bubble-stack'));
  if (name) await game.getByLabel('Your name').fill(name);
  return game;
}

export const press = (game, name) => game.getByRole('button', { name, exact: true }).click();
export const snapshotOf = (game) => game.evaluate((element) => element.snapshot());
export const hasStatus = (game, wanted) => until(game, ({ status }, it) => status === it, wanted);

export async function invite(game) {
  await part(game, 'play').click();
  return part(game, 'invite').inputValue();
}

/** Waits for the countdown to come and go. */
export async function underWay(...games) {
  for (const game of games) await hasStatus(game, 'playing');
  for (const game of games) await game.locator('.meeting').waitFor({ state: 'detached' });
}

/** Fires straight up, with real input, until the game is over. */
export async function fireAway(game, options) {
  while ((await statusOf(game)) !== 'over') {
    await clickField(game, [0.362, 0.3], options);
    await game.evaluate(() => new Promise(requestAnimationFrame));
  }
}
