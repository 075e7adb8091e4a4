// A golden game: a bot's commands on a release's rules, and what a page could see along the way.

const TICKS_BETWEEN_SIGHTS = 20 * 60;
const ARGUMENTS = ['angle', 'cell'];

/**
 * Writes each command as the ticks since the last, a letter for its kind, and its argument if it
 * has one: `90a4500`.
 */
export function pack(timed) {
  const kinds = [];
  const words = timed.map(([tick, command], i) => {
    const argument = ARGUMENTS.find((name) => name in command);
    const kind = JSON.stringify(argument ? { ...command, [argument]: null } : command);
    if (!kinds.includes(kind)) kinds.push(kind);
    const letter = (10 + kinds.indexOf(kind)).toString(36);
    return `${tick - (timed[i - 1]?.[0] ?? 0) || ''}${letter}${command[argument] ?? ''}`;
  });
  return { kinds: kinds.map((kind) => JSON.parse(kind)), commands: words.join(' ') };
}

export function unpack({ kinds, commands }) {
  let tick = 0;
  return [...commands.matchAll(/(\d*)([a-z])(\S*)/g)].map(([, wait, letter, value]) => {
    const kind = kinds[parseInt(letter, 36) - 10];
    const argument = ARGUMENTS.find((name) => name in kind);
    tick += Number(wait);
    return [tick, argument ? { ...kind, [argument]: Number(value) } : kind];
  });
}

function digest(text) {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A short stand-in for the board on show. */
export const boardOf = (rules, state) => digest(rules.snapshot(state).board);

/** Plays a golden game again, a tick at a time. `advance` is that of src/core/rules.ts. */
export function createReplay(golden, rules, state, advance) {
  const waiting = unpack(golden).reverse();
  const sights = [];
  // Only the release's own keys count, since a later snapshot may have more.
  const look = () => {
    const snapshot = digest(JSON.stringify(rules.snapshot(state), golden.keys));
    sights.push(`tick ${state.tick} score ${state.score} level ${state.level} ${snapshot}`);
  };
  const isRunning = () => !state.outcome && (state.tick < golden.ticks || waiting.length > 0);
  return {
    isRunning,
    tick() {
      if (state.tick % TICKS_BETWEEN_SIGHTS === 0) look();
      while (waiting.at(-1)?.[0] === state.tick) rules.apply(state, waiting.pop()[1]);
      advance(rules, state);
      state.happenings.length = 0;
    },
    result() {
      look();
      const { reason, won, winner } = state.outcome ?? {};
      return { sights, outcome: [reason ?? null, won ?? null, winner ?? null] };
    },
  };
}

/** What a replay comes to when it is played straight through. */
export function playThrough(replay) {
  while (replay.isRunning()) replay.tick();
  return replay.result();
}

export function titleOf({ release, tag, attributes }) {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<${tag}${written.join('')}> of ${release}`;
}
