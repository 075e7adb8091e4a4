import { expect } from '@open-wc/testing';
import { between, createRandom, fraction, pick } from '../../src/core/random.ts';
import { hyphenate } from '../../src/settings/text.ts';
import { verify } from '../../src/verify.ts';
import { frames, mount, part, until } from '../support/element.js';
import { anyValue, findNaN, rounds } from '../support/fuzz.js';
import { games } from '../support/games.js';
import { replace } from '../support/replace.js';

const STEPS = 250;
const KEYS = [
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
  ' ',
  ' ',
  'Enter',
  'x',
  'p',
  'Escape',
  'a',
];
/** These reach outside the page: the network, storage, the speakers, the clipboard or the screen. */
const LEFT_OUT = ['pieces', 'storage', 'sound', 'share', 'fullscreen'];

/** Frames come on demand, each a quarter of a second after the last, so games run their course. */
function takeOverFrames() {
  const waiting = new Map();
  let [id, now] = [0, 0];
  replace(window, 'requestAnimationFrame', (callback) => (waiting.set(++id, callback), id));
  replace(window, 'cancelAnimationFrame', (handle) => waiting.delete(handle));
  return () => {
    now += 250;
    for (const [handle, callback] of [...waiting]) if (waiting.delete(handle)) callback(now);
  };
}

function movesFor(game, definition, random, nextFrame) {
  const canvas = part(game, 'canvas');
  const parent = game.parentElement;
  const settings = Object.entries(definition.settings.declared).filter(
    ([name]) => !LEFT_OUT.includes(name),
  );
  const point = (...phases) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const near = (start, length) => start + (fraction(random) * 1.1 - 0.05) * length;
    const pointer = {
      pointerId: between(random, 1, 2),
      pointerType: pick(random, ['mouse', 'touch', 'pen']),
    };
    const init = {
      ...pointer,
      clientX: near(left, width),
      clientY: near(top, height),
      bubbles: true,
    };
    for (const phase of phases) canvas.dispatchEvent(new PointerEvent(`pointer${phase}`, init));
  };
  const key = (type) => {
    const name = pick(random, KEYS);
    canvas.dispatchEvent(new KeyboardEvent(type, { key: name, code: name, bubbles: true }));
  };
  const method = () =>
    game[pick(random, ['start', 'pause', 'resume', 'resume', 'restart', 'focus', 'snapshot'])]();
  const weighted = [
    [12, () => point('down', 'up')],
    [5, () => point(pick(random, ['down', 'move', 'up', 'cancel', 'leave']))],
    [8, () => key(pick(random, ['keydown', 'keydown', 'keyup']))],
    [14, () => [nextFrame(), nextFrame()]],
    [4, () => game.start()],
    [1, method],
    [
      1,
      () =>
        game.addEventListener(pick(random, ['score', 'game-over', 'status-change']), method, {
          once: true,
        }),
    ],
    [
      1,
      () => {
        const buttons = [...game.shadowRoot.querySelectorAll('button')];
        pick(
          random,
          buttons.filter(({ dataset }) => !LEFT_OUT.includes(dataset.action)),
        ).click();
      },
    ],
    [
      2,
      () => {
        const [name, setting] = pick(random, settings);
        game.setAttribute(hyphenate(name), anyValue(random, setting));
      },
    ],
    [1, () => game.removeAttribute(hyphenate(pick(random, settings)[0]))],
    [0.5, () => ((game.style.width = `${pick(random, [0, 200, 260, 330])}px`), frames(1))],
    [
      0.5,
      async () => {
        game.remove();
        if (between(random, 0, 1)) await frames(1);
        parent.append(game);
        await frames(2);
      },
    ],
  ];
  return weighted.flatMap(([weight, move]) => Array(weight * 2).fill(move));
}

function expectSoundEvents(events) {
  let totals;
  let isOver = true;
  for (const event of events) {
    const about = JSON.stringify(event);
    expect(findNaN(event), about).to.equal(undefined);
    if (event.type === 'game-start') [totals, isOver] = [{ 1: 0, 2: 0 }, false];
    else if (event.type !== 'status-change')
      expect(isOver, `outside a game: ${about}`).to.equal(false);
    if (event.type === 'score')
      expect((totals[event.player ?? 1] += event.delta)).to.equal(event.score);
    if (event.type === 'game-over') {
      expect(event.score).to.equal(totals[1]);
      isOver = true;
    }
  }
}

/** A browser sends no command that a run refuses, whatever the settings and the input. */
function expectToVerify(game) {
  const recording = game.recording();
  if (!recording) return;
  const { error, score, snapshot } = verify(recording);
  expect(error).to.equal(undefined);
  expect([score, snapshot.board]).to.eql([game.score, game.snapshot().board]);
}

describe('random play', () => {
  for (const { tag, game: definition } of games) {
    for (let round = 0; round < rounds; round++) {
      it(`never upsets <${tag}>, round ${round}`, async function () {
        this.timeout(90_000);
        const game = await mount(tag, { seed: round, width: '330' });
        const random = createRandom(`${tag} ${round}`);
        const nextFrame = takeOverFrames();
        const moves = movesFor(game, definition, random, nextFrame);
        for (let step = 0; step < STEPS; step++) {
          await pick(random, moves)();
          await game.updateComplete;
          expect(findNaN([game.snapshot(), game.score, game.level, game.best])).to.equal(undefined);
          expect(part(game, 'frame').querySelector('.top .score b').textContent).not.to.include(
            'NaN',
          );
          if (step % 25 === 0) expectToVerify(game);
        }
        expectSoundEvents(game.events);

        // Whatever state that left it in, a game can still be played to its end.
        for (const name of game.getAttributeNames())
          if (name !== 'storage') game.removeAttribute(name);
        game.time = 1;
        game.restart();
        await until(() => {
          game.scrollIntoView();
          game.resume();
          nextFrame();
          return game.events.at(-1).type === 'game-over';
        });
      });
    }
  }
});
