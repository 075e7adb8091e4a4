// Pages with a game on a board, in a real browser and against the real server.
import { randomUUID } from 'node:crypto';
import { clickField, documentOf, markup, shown, until, useSite } from '../../support/pages.js';
import { TOKEN } from './client.js';
import { useSqlite } from './databases.js';
import { LADDER } from './games.js';
import { serveHere } from './instances.js';

export const ONLINE = '<script defer src="/dist/online.js"></script>';
export const GAME = '<script defer src="/dist/arcade-elements.js"></script>';

/** Two moves at the left, for four points and nine, end it. */
export const SHORT = { ...LADDER, board: 'RRRRBBBBBGG', moves: 2 };

export function useBoards() {
  const database = useSqlite();
  const site = useSite();
  site.serve = async (test, plan = {}) => {
    const server = await serveHere(test, await database.create());
    await server.board(
      plan.game ? plan : { ...plan, attributes: { ...SHORT, ...plan.attributes } },
    );
    return server;
  };
  /** A request that fails is logged by the browser, and is no fault of the page. */
  site.visit = async (
    server,
    attributes = {},
    { tag, head = ONLINE + GAME, prepare, headers, ...options } = {},
  ) => {
    const all = { ...(!tag && SHORT), server: server.url, leaderboard: 'cup', ...attributes };
    const page = await site.newPage({ reducedMotion: 'reduce', ...options });
    page.expectedErrors = /Failed to load resource/;
    page.requests = [];
    page.on('request', (request) => request.url().includes('/api/') && page.requests.push(request));
    await prepare?.(page);
    const html = documentOf(markup(tag ?? 'color-blocks', all), head);
    await page.goto(site.add(`/board-${randomUUID()}.html`, html, headers));
    return shown(page.locator(tag ?? 'color-blocks'));
  };
  return site;
}

export const part = (game, name) => game.locator(`[part~="${name}"]`);
export const opener = (game) => game.locator('[data-action=board]');
export const says = (game, text) => game.locator('p', { hasText: text }).first().waitFor();

export async function move(game) {
  const before = await game.evaluate(({ score }) => score);
  await clickField(game, [0.04, 0.75]);
  await until(game, ({ score }, earlier) => score > earlier, before);
}

/** Plays `SHORT` to its end, for 13 points. */
export async function finish(game) {
  while ((await game.evaluate(({ status }) => status)) !== 'over') await move(game);
}

export async function post(game, name) {
  await game.getByLabel('Your name').fill(name);
  await part(game, 'post').click();
}

export const rowsOf = (game) =>
  game
    .locator('.shared li')
    .evaluateAll((rows) => rows.map((row) => row.textContent.trim().replace(/\s+/g, ' ')));

export const eventsOf = (game, wanted) =>
  game.page().evaluate((type) => window.events.filter((event) => event.type === type), wanted);

export async function signIn(page, token = TOKEN) {
  await page.getByLabel('Owner’s token').fill(token);
  await page.keyboard.press('Enter');
}
