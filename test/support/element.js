import { fixture, waitUntil } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { eventTypes } from '../../src/platforms/embed/event-types.ts';

export const part = (game, name) => game.shadowRoot.querySelector(`[part~="${name}"]`);
export const action = (game, name) => game.shadowRoot.querySelector(`[data-action="${name}"]`);
export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const spoken = (game) => textOf(game.shadowRoot.querySelector('[role="status"]'));

export const until = (condition, timeout = 10_000) =>
  waitUntil(condition, `never came true: ${condition}`, { timeout, interval: 10 });

/** Puts a game on the page and waits for its first picture. `game.events` logs what it fires. */
export async function mount(tag, attributes = {}) {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries({ storage: 'off', ...attributes })) {
    game.setAttribute(name, value);
  }
  game.events = [];
  for (const type of eventTypes) {
    game.addEventListener(type, ({ detail }) => game.events.push({ type, ...detail }));
  }
  await fixture(game);
  game.scrollIntoView({ block: 'nearest' });
  await until(() => part(game, 'canvas').width > 0);
  return game;
}

export const eventsOf = (game, type) => game.events.filter((event) => event.type === type);

/** The window's coordinates of a point given as fractions of a node's box. */
export function positionIn(node, x = 0.5, y = 0.5) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [Math.round(left + x * width), Math.round(top + y * height)];
}

export async function click(node) {
  await until(() => getComputedStyle(node).visibility === 'visible');
  // Firefox finds no target in a box that is only just fading in.
  const arrivals = node.closest('.arriving')?.getAnimations({ subtree: true }) ?? [];
  await Promise.allSettled(arrivals.map(({ finished }) => finished));
  node.scrollIntoView({ block: 'nearest' });
  await sendMouse({ type: 'click', position: positionIn(node) });
}

export const clickField = (game, x, y, button = 'left') =>
  sendMouse({ type: 'click', position: positionIn(part(game, 'canvas'), x, y), button });

export const hoverField = (game, x, y) =>
  sendMouse({ type: 'move', position: positionIn(part(game, 'canvas'), x, y) });

/** Presses keys one after another. Write the space bar as ' ', which every browser knows. */
export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
}

const requestFrame = window.requestAnimationFrame.bind(window);

export async function frames(count = 1) {
  for (let i = 0; i < count; i++) await new Promise(requestFrame);
}

/** How many animation frames the page's own code asks for while ten go by. */
export async function framesRequested() {
  const original = window.requestAnimationFrame;
  let count = 0;
  window.requestAnimationFrame = (callback) => (count++, requestFrame(callback));
  await frames(10);
  window.requestAnimationFrame = original;
  return count;
}

export const untilAsleep = () => until(async () => (await framesRequested()) === 0);

export const pictureOf = (game) => part(game, 'canvas').toDataURL();
