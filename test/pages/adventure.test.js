import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { layoutOf } from '../../src/games/color-blocks/adventure/layout-view.ts';
import { verify } from '../../src/verify.ts';
import { playLevel } from '../bots/adventure.js';
import { eventOf, playOut, press, pressInMore, share, textOf } from '../support/coming-back.js';
import { opener } from '../support/loader.js';
import {
  clickField,
  LOADER,
  markup,
  OWN_SCRIPT,
  PHONE,
  shown,
  statusOf,
  until,
  useSite,
} from '../support/pages.js';

const site = useSite();
const TAG = 'color-blocks';
const PACK = {
  mode: 'adventure',
  board: 'RR{crate}|BB{ice B}|GGY/YRR',
  objective: 'clear in 4 moves|collect ice|collect 9 green in 1 move',
};

async function open(attributes, options) {
  const page = await site.open(markup(TAG, attributes), options);
  return shown(page.locator(TAG));
}

const levelOf = (game) => game.evaluate((it) => [it.status, it.level]);
const objectiveOf = (game) => game.locator('[part~=objective]');

async function reloaded(game) {
  await game.page().reload();
  await objectiveOf(await shown(game)).waitFor();
  return game;
}

/** Plays the top left cell with the keyboard, whose cursor begins at the bottom left. */
async function playCorner(game) {
  await game.evaluate((it) => it.focus());
  await game.page().keyboard.press('ArrowUp');
  await game.page().keyboard.press('Space');
  await until(game, ({ status }) => status === 'over');
  return eventOf(game.page(), 'game-over');
}

/** Clicks some of a bot's moves. */
async function follow(game, { state, log }, from = 0, to = log.length) {
  const { field, origin } = layoutOf(state);
  const { columns } = state.board;
  for (const { value } of log.slice(from, to)) {
    const [x, y] = [origin.x + (value % columns), origin.y + Math.floor(value / columns)];
    await clickField(game, [(x + 0.5) / field.width, (y + 0.5) / field.height]);
  }
}

describe('the adventure', () => {
  it('leads on in one press, retries in one, and is where it was left', async () => {
    const game = await open(PACK);
    assert.equal(await objectiveOf(game).getAttribute('aria-label'), 'Clear crate: 1 to go');
    const { won, stars, level } = await playCorner(game);
    assert.deepEqual({ won, stars, level }, { won: true, stars: 3, level: 1 });
    await press(game, 'next');
    assert.deepEqual(await levelOf(game), ['playing', 2]);
    await game.getByText('Match a frozen block').first().waitFor();
    assert.deepEqual(await levelOf(await reloaded(game)), ['ready', 2]);

    await playCorner(game);
    await press(game, 'next');
    assert.equal((await playCorner(game)).stars, 0);
    await press(game, 'retry');
    assert.deepEqual(await levelOf(game), ['playing', 3]);
    await game.evaluate((it) => it.restart());
    assert.deepEqual(await levelOf(game), ['playing', 3]);
  });

  it('has a map with the stars won, on which only the levels reached can be played', async () => {
    const game = await open(PACK);
    await playCorner(game);
    await pressInMore(game, 'map');
    const stops = game.locator('[part~=map] button');
    await stops.first().waitFor();
    assert.deepEqual(
      await stops.evaluateAll((all) => all.map((it) => it.getAttribute('aria-label'))),
      ['Level 1, 3 stars', 'Level 2, 0 stars', 'Level 3, Locked'],
    );
    await stops.nth(1).click();
    assert.deepEqual(await levelOf(game), ['playing', 2]);
  });

  it('lets a gamepad open the map and pick a level', async () => {
    const game = await open(PACK);
    await playCorner(game);
    await press(game, 'next');
    await game.evaluate((it) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      navigator.getGamepads = () => [{ mapping: 'standard', axes: [], buttons }];
      it.focus();
      dispatchEvent(new Event('gamepadconnected'));
    });
    const tap = (index) =>
      game.evaluate(async (_, index) => {
        const button = navigator.getGamepads()[0].buttons[index];
        for (const pressed of [true, false]) {
          button.pressed = pressed;
          await new Promise(requestAnimationFrame);
          await new Promise(requestAnimationFrame);
        }
      }, index);
    const [A, START, LEFT, RIGHT] = [0, 9, 14, 15];
    const focused = () =>
      game.evaluate(({ shadowRoot: { activeElement: it } }) => it.ariaLabel ?? it.innerText.trim());
    await tap(START);
    await tap(LEFT);
    assert.equal(await focused(), 'Map');
    await tap(A);
    await game.locator('.menu [data-action=close]:focus').waitFor();
    const round = [];
    for (let step = 0; step < 4; step++) round.push(await tap(RIGHT).then(focused));
    assert.deepEqual(round, ['Level 1, 3 stars', 'Level 2, 0 stars', 'Close', 'Level 1, 3 stars']);
    await tap(A);
    assert.deepEqual(await levelOf(game), ['playing', 1]);
  });

  it('stays at the level reached when the difficulty changes', async () => {
    const game = await open(PACK);
    await playCorner(game);
    await press(game, 'next');
    await press(game, 'menu');
    await game.getByLabel('Difficulty').selectOption('hard');
    await press(game, 'newGame');
    await until(game, ({ status, level }) => status === 'ready' && level === 2);
    await game.evaluate((it) => it.start());
    await game.evaluate((it) => it.setAttribute('difficulty', 'easy'));
    await game.evaluate((it) => it.updateComplete.then(() => it.restart()));
    assert.deepEqual(await levelOf(game), ['playing', 2]);

    await game.evaluate((it) => it.pause());
    await press(game, 'map');
    await game.locator('[part~=map] button').first().click();
    await game.evaluate((it) => it.restart());
    assert.deepEqual(await levelOf(game), ['playing', 1]);
  });

  it('opens at start-level, is continued after a reload, and verifies', async () => {
    const run = await playLevel(TAG, 13, 'skilled', 'tea');
    const game = await open({ mode: 'adventure', 'start-level': 13, seed: 'tea' });
    await follow(game, run, 0, 3);
    await press(await reloaded(game), 'continue');
    await follow(game, run, 3);
    const { score, level, won } = verify(await game.evaluate((it) => it.recording()));
    assert.deepEqual([score, level, won], [run.state.score, 13, run.result.won]);
    await pressInMore(game, 'watchReplay');
    await game.locator('.taken').waitFor();
    await game.locator('[part~=stat]', { hasText: 'Rescue' }).waitFor();
  });

  it('passes a later level on as a challenge, which earns no stars', async () => {
    const game = await open(PACK, { permissions: ['clipboard-read', 'clipboard-write'] });
    await playCorner(game);
    await press(game, 'next');
    await playCorner(game);
    const friend = await site.newPage();
    await friend.goto((await share(game)).url);
    const theirs = await shown(friend.locator(TAG));
    await theirs.locator('p', { hasText: 'Can you beat it?' }).first().waitFor();
    assert.equal((await playCorner(theirs)).level, 2);
    assert.match(await textOf(theirs.locator('.heading')), /^A draw!/);
    assert.doesNotMatch(
      await friend.evaluate(() => Object.keys(localStorage).join()),
      /:adventure:/,
    );
  });

  it('takes advice that lies over the playfield away at the fourth move', async () => {
    const board = `R${'.'.repeat(39)}${`/${'.'.repeat(40)}`.repeat(7)}`;
    const page = await site.open(
      markup('fuzz-ball', { board, objective: 'claim 95%', speed: 0.25 }),
    );
    const game = await shown(page.locator('fuzz-ball'));
    await press(game, 'play');
    // Its going renders everything.
    await game.locator('.banner').waitFor({ state: 'detached' });
    const tips = [];
    for (const column of [39, 38, 37, 36]) {
      await clickField(game, [(column + 0.5) / 40, 0.9]);
      await until(game, (it) => !it.snapshot().growing);
      tips.push(await game.locator('.tip').count());
    }
    assert.deepEqual(tips, [1, 1, 1, 0]);
  });

  it('is not offered where the author has fixed a rule', async () => {
    const game = await open({ moves: 1 });
    await playOut(game);
    await pressInMore(game, 'menu');
    assert.deepEqual(await game.getByLabel('Mode').locator('option').allTextContents(), [
      'Endless',
      'Classic',
    ]);
    assert.deepEqual(
      [await game.locator('[part~=adventure]').count(), await statusOf(game)],
      [0, 'over'],
    );
  });
});

describe('the adventure, from the loader', OWN_SCRIPT, () => {
  it('is offered by a bare tag, fetched only then, and remembered', async () => {
    const page = await opener(site)(markup(TAG, { size: 'auto' }));
    const game = await shown(page.locator(TAG));
    await press(game, 'menu');
    await game.locator('[part~=adventure]').waitFor();
    assert.ok(!page.parts.includes(`${TAG}-adventure`));
    await press(game, 'adventure');
    await objectiveOf(game).waitFor();
    assert.equal((await (await reloaded(game)).evaluate((it) => it.snapshot())).objective.of, 60);

    await press(game, 'menu');
    await game.getByLabel('Mode').selectOption('endless');
    await objectiveOf(game).waitFor({ state: 'detached' });
    await press(game, 'close');
    await game.evaluate((it) => it.start());
    await press(game, 'finish');
    await game.locator('.question [data-action=finish]').click();
    await game.locator('.end [part~=adventure]').waitFor();
  });

  it('is offered by a bare <smoot-shooter> too, and leads from level to level', async () => {
    const page = await opener(site)(markup('smoot-shooter', {}));
    const game = await shown(page.locator('smoot-shooter'));
    await press(game, 'menu');
    await game.locator('[part~=adventure]').waitFor();
    assert.ok(!page.parts.includes('smoot-shooter-adventure'));
    await press(game, 'adventure');
    await objectiveOf(game).waitFor();
    await reloaded(game);

    await game.evaluate((it) => {
      it.setAttribute('board', 'B.RR./.RR{young}|RRB/R{stone}');
      it.setAttribute('ammo', 'R');
    });
    await until(game, (it) => it.snapshot().objective.kind === 'rescue');
    await press(game, 'play');
    await clickField(game, [0.5, 0.5]);
    await until(game, ({ status }) => status === 'over');
    assert.equal((await eventOf(page, 'game-over')).stars, 3);
    await press(game, 'next');
    assert.deepEqual(await levelOf(game), ['playing', 2]);
    await game.getByText('Stones never match').first().waitFor();
  });

  for (const [tag, attributes, spoken] of [
    ['bubble-stack', { board: 'R.RR./.R{star}.|RRB/R{weight}', ammo: 'R' }, 'weight'],
    [
      'zuma-spiral',
      {
        chain: '{coin}{coin}{coin}{coin}R|RRB{stone}',
        track: 'snail',
        objective: 'collect 1 coin|clear',
      },
      'Stones',
    ],
    [
      'fuzz-ball',
      {
        board: `R${'.'.repeat(28)}{gem}/${'.'.repeat(30)}|..{fast R}...../........`,
        objective: 'collect gems|claim 50%',
      },
      'fast',
    ],
  ]) {
    it(`is offered by a bare <${tag}>, and fetched only then`, async () => {
      const page = await opener(site)(markup(tag, {}));
      const game = await shown(page.locator(tag));
      await press(game, 'menu');
      await game.locator('[part~=adventure]').waitFor();
      assert.ok(!page.parts.includes(`${tag}-adventure`));
      await press(game, 'adventure');
      await objectiveOf(game).waitFor();
      await reloaded(game);
      assert.deepEqual(
        page.parts.filter((part) => part.endsWith('pack')),
        [],
      );
    });

    it(`leads from level to level of an author’s <${tag}> by keyboard, and says what is new`, async () => {
      const page = await opener(site)(markup(tag, { ...attributes, seed: 'tea' }));
      const game = await shown(page.locator(tag));
      await press(game, 'play');
      await game.evaluate((it) => it.focus());
      while ((await statusOf(game)) === 'playing') {
        await page.keyboard.press('Space');
        await until(
          game,
          (it) => it.status === 'over' || !(it.snapshot().flying || it.snapshot().growing),
        );
      }
      const { won, stars } = await eventOf(page, 'game-over');
      assert.deepEqual(
        [won, stars, verify(await game.evaluate((it) => it.recording())).won],
        [true, 3, true],
      );
      await press(game, 'next');
      assert.deepEqual(await levelOf(game), ['playing', 2]);
      await game.locator('[aria-live]', { hasText: spoken }).waitFor({ state: 'attached' });
    });
  }

  for (const lang of ['en', 'de', 'es', 'fr', 'pt']) {
    it(`has room for the word of an objective on a phone, in ${lang}`, async () => {
      for (const level of [4, 8]) {
        const attributes = { mode: 'adventure', 'start-level': level, lang };
        const page = await site.open(markup('fuzz-ball', attributes), { head: LOADER, ...PHONE });
        const game = await shown(page.locator('fuzz-ball'));
        await game.evaluate((it) => it.start());
        await game.locator('[data-action=turn]').waitFor();
        const word = objectiveOf(game).locator('.label');
        assert.equal(await word.evaluate((it) => it.scrollWidth - it.clientWidth), 0);
      }
    });
  }

  it('has its translation fetched with it, and not before', async () => {
    const page = await opener(site)(markup(TAG, { lang: 'de' }));
    const game = await shown(page.locator(TAG));
    await press(game, 'menu');
    await game.getByText('Zum Abenteuer').waitFor();
    assert.ok(!page.parts.includes('de-adventure'));
    await press(game, 'adventure');
    await game.locator('[part~=objective][aria-label*=noch]').waitFor();
    await reloaded(game);
    assert.match(await objectiveOf(game).getAttribute('aria-label'), /noch/);
  });
});
