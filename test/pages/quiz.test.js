import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { verify } from '../../src/verify.ts';
import { press } from '../support/coming-back.js';
import { LOADER, markup, partsIn, SCRIPT, shown, until, useSite } from '../support/pages.js';
import { phone, UPRIGHT } from '../support/phone.js';
import { answer, begin, nextQuestion, QUIZ_TAGS } from '../support/quiz.js';
import { WATCH_TEXT } from '../support/text.js';

const site = useSite();
const PAIRS = 'dog = Hund; cat = Katze; bee = Biene; owl = Eule';
const eventsOf = (page, wanted) =>
  page.evaluate((it) => window.events.filter(({ type }) => type === it), wanted);

async function open(tag, more, options) {
  const attributes = { mode: 'quiz', pairs: PAIRS, expand: 'off', ...more };
  const page = await site.open(markup(tag, attributes), { ...phone(UPRIGHT), ...options });
  return { page, game: await shown(page.locator(tag)) };
}

describe('a quiz', () => {
  for (const tag of QUIZ_TAGS) {
    it(`takes taps in <${tag}>, with long faces that can be read on a phone`, async () => {
      const sets = [
        [
          'Which gas do plants take in from the air when they make sugar by photosynthesis?',
          'Carbon dioxide, which enters the leaves through very small pores called stomata.',
        ],
        ['limit', 'Geschwindigkeitsbegrenzungszon'],
        ['hello', 'السلام عليكم ورحمة الله وبركات'],
        ['wide', 'WWWWWWWWWW MMMMMMMMM WOMANLY'],
      ];
      const pairs = JSON.stringify(sets);
      const { page, game } = await open(tag, { pairs, seed: 'a' }, { head: WATCH_TEXT + SCRIPT });
      await begin(game);
      const expected = [await answer(game, true, { touch: true })];
      await nextQuestion(game);
      const painted = await page.evaluate(() => window.painted);
      for (const [, face] of sets) {
        const lines = painted.filter(
          ({ text }) => text.length > 3 && face.includes(text.slice(0, -1)),
        );
        const least = face.length > 30 ? 12 : 14;
        assert.ok(lines.length, face);
        assert.deepEqual(
          lines.filter(({ size, fits }) => size < least || !fits),
          [],
        );
      }
      assert.equal(painted.find(({ text }) => text.includes('السلام')).direction, 'rtl');
      expected.push(await answer(game, false, { touch: true }));
      assert.deepEqual(
        await eventsOf(page, 'answer'),
        expected.map((it) => ({ type: 'answer', game: tag, ...it, first: true })),
      );
    });
  }

  it('keeps its marks over reloads, and practises the missed sets', async () => {
    const { page, game } = await open('bubble-stack', { questions: 2 });
    await begin(game);
    const { prompt, expected } = await answer(game, false);
    await page.reload();
    await press(await shown(game), 'continue');
    await answer(game, true);
    await answer(game, true);
    await game.getByText('1 of 2 right', { exact: true }).waitFor();
    const [{ quiz }] = await eventsOf(page, 'game-over');
    assert.deepEqual(quiz, { asked: 2, right: 1, missed: [prompt] });
    const missed = [PAIRS.split('; ').indexOf(`${prompt} = ${expected}`)];
    assert.deepEqual(verify(await game.evaluate((it) => it.recording())).quiz, { ...quiz, missed });

    await page.reload();
    await game.getByText('50%').waitFor();
    await game.locator('.met', { hasText: `${prompt} = ${expected}` }).waitFor();
    await game.locator('[part~=practise]').click({ position: { x: 20, y: 20 } });
    assert.equal((await answer(game, true)).prompt, prompt);
    await game.getByText('100%').waitFor();
    await page.reload();
    await game.getByText('50%').waitFor();
  });

  it('can be done by keys and speech alone', async () => {
    const { page, game } = await open('color-blocks', { questions: 3 });
    const hears = (text) =>
      until(game.locator('[aria-live]'), (it, all) => it.textContent.includes(all), text);
    const hearQuestion = async () => {
      const question = await nextQuestion(game);
      const choices = question.choices.map(({ face }, at) => `${at + 1}: ${face}.`);
      await hears([`${question.prompt}.`, ...choices].join(' '));
      return question;
    };
    await page.keyboard.press('Tab');
    await page.keyboard.press(`${(await hearQuestion()).right + 1}`);
    await hears('Right.');

    const { right } = await hearQuestion();
    for (let lane = 0; lane <= right; lane++) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
    await hears('Right.');

    // As a phone's screen reader presses a button.
    const { prompt, choices, right: last } = await hearQuestion();
    await game.getByRole('button', { name: choices[(last + 1) % 4].face }).dispatchEvent('click');
    await hears(`Wrong. ${prompt} = ${choices[last].face}`);
  });

  it('is fetched only where it is used', async () => {
    const { page, game } = await open('zuma-spiral', { mode: '' }, { head: LOADER });
    assert.ok(!(await partsIn(page)).includes('zuma-spiral-quiz'));
    await game.evaluate((it) => it.setAttribute('mode', 'quiz'));
    await nextQuestion(game);
    assert.ok((await partsIn(page)).includes('zuma-spiral-quiz'));
  });
});
