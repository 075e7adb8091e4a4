// Plays the release in a browser, and keeps what it wrote to localStorage.
import { after, it } from 'node:test';
import { fromRelease, pin } from './checkout.js';

const { clickField, games, markup, shown, statusOf, useSite, win } =
  await fromRelease('test/support/pages.js');

const RULES = {
  'color-blocks': [
    {},
    { mode: 'classic', size: '6x5', difficulty: 'easy', seed: 'daily' },
    { colors: 'tomato, gold, teal', moves: '5', goal: '10' },
  ],
  'smoot-shooter': [
    {},
    { difficulty: 'hard', time: '0:20', pieces: '🍎🍋🥝' },
    { board: 'RRBB/RGB|GGYY', ammo: 'RB|GY', pressure: 'never', time: '9' },
  ],
  'bubble-stack': [
    {},
    { mode: 'timed', difficulty: 'easy' },
    { opponent: 'computer', seed: 'Grüße', match: '2' },
  ],
  'zuma-spiral': [
    {},
    { balls: 'infinite', difficulty: 'hard', speed: '1.5', track: '0,10 80,15 90,80 20,85' },
    { chain: 'RRBB..GGRR|YY', ammo: 'RRB', gaps: 'wait', track: 'knot', time: '20' },
  ],
  'fuzz-ball': [
    {},
    { mode: 'arcade', difficulty: 'hard' },
    { size: '20x12', balls: '4', target: '0.8', 'half-lines': 'off', 'start-level': '2' },
  ],
};

const CHOICES = {
  'color-blocks': { theme: 'neon', difficulty: 'hard', mode: 'classic', size: '9x7', colors: '6' },
  'smoot-shooter': { theme: 'candy', difficulty: 'easy' },
  'bubble-stack': { theme: 'retro', mode: 'versus', opponent: 'computer' },
  'zuma-spiral': { theme: 'contrast', difficulty: 'hard' },
  'fuzz-ball': { theme: 'dark', mode: 'arcade', difficulty: 'easy', speed: '1.25', balls: '6' },
};
const NAMES = ['Ada', 'Zoë <b> 🎮'];

const site = useSite();
const items = [];
after(() => pin('storage', items));

const storageOf = (page) => page.evaluate(() => ({ ...localStorage }));
const bestOf = (game) => game.evaluate(({ best }) => best);

/** Clicks anywhere, with the clock hurried along, until a game has ended with a score. */
async function blunder(game) {
  const page = game.page();
  const finish = game.getByRole('button', { name: 'Finish' });
  while (!(await bestOf(game))) {
    await game.evaluate((element) => element.restart());
    while ((await statusOf(game)) !== 'over') {
      await clickField(game, [0.05 + Math.random() * 0.9, 0.05 + Math.random() * 0.9]);
      for (let i = 0; i < 4; i++) await page.clock.fastForward(250);
      if ((await game.evaluate(({ score }) => score)) && (await finish.isVisible()))
        await finish.click();
    }
  }
}

for (const { tag, quickWin } of games) {
  for (const attributes of RULES[tag]) {
    it(`a score in ${markup(tag, attributes)}`, async () => {
      const page = await site.open(markup(tag, attributes), {
        viewport: { width: 400, height: 400 },
      });
      await page.clock.install();
      await page.reload();
      const game = await shown(page.locator(tag));
      await blunder(game);
      items.push({ tag, attributes, stored: await storageOf(page), best: await bestOf(game) });
    });
  }

  it(`a table with names in ${tag}`, async () => {
    const { attributes } = quickWin;
    const page = await site.open(markup(tag, attributes));
    const game = page.locator(tag);
    for (const name of NAMES) {
      await page.reload();
      await win(game, quickWin);
      await game.getByLabel('Your name').fill(name);
    }
    const [stored, best] = [await storageOf(page), await bestOf(game)];
    items.push({ tag, attributes, stored, best, names: NAMES });
  });

  it(`choices in ${tag}`, async () => {
    const page = await site.open(markup(tag));
    const game = await shown(page.locator(tag));
    await game.getByRole('button', { name: 'Options' }).click();
    const menu = game.getByRole('dialog');
    for (const [name, value] of Object.entries(CHOICES[tag]))
      await menu.locator(`select[name=${name}]`).selectOption(value);
    const switches = {};
    for (const control of await menu.getByRole('switch').all()) {
      await control.click();
      switches[await control.innerText()] = await control.isChecked();
    }
    await page.reload();
    await shown(game);
    const { colors, ...all } = await game.evaluate(({ config }) => config);
    const chosen = [...Object.keys(CHOICES[tag]), 'symbols', 'columns', 'rows'];
    const config = Object.fromEntries(Object.entries(all).filter(([key]) => chosen.includes(key)));
    items.push({ tag, stored: await storageOf(page), config, colors: colors.length, switches });
  });
}
