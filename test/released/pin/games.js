import { createReplay, pack, playThrough } from '../golden.js';
import { fromRelease, pin } from './checkout.js';

const { advance } = await fromRelease('src/core/rules.ts');
const { play } = await fromRelease('test/bots/play.js');
const { deal } = await fromRelease('test/support/rules.js');

// Hands give the commands that no bot does. Each makes a bot out of a game's `createBot`.
const alone = (skill) => (createBot, seed) => createBot(skill, seed);

const twoPeople = (createBot, seed) => {
  const bots = [createBot('skilled', seed, 1), createBot('skilled', `${seed} 2`, 2)];
  return (state) => bots.flatMap((bot) => bot(state));
};

const heldKeys = (createBot, seed) => {
  const bot = createBot('skilled', seed);
  const byTick = { 5: 1, 9: 0, 20: -1, 70: 1, 84: 0 };
  return (state) => {
    const direction = byTick[state.tick % 400];
    if (direction !== undefined) return [{ type: 'turn', player: 1, direction }];
    return state.tick % 400 === 60 ? [{ type: 'fire', player: 1 }] : bot(state);
  };
};

const undoesAndFinishes = (createBot, seed) => {
  const bot = createBot('skilled', seed);
  return (state) => {
    if (state.tick === 1210) return [{ type: 'finish' }];
    return [160, 180].includes(state.tick % 250) ? [{ type: 'undo' }] : bot(state);
  };
};

const atEachDifficulty = (attributes, ...rest) =>
  ['easy', 'normal', 'hard'].map((difficulty) => [{ ...attributes, difficulty }, ...rest]);

const [perfect, casual] = [alone('perfect'), alone('casual')];
const HEX_PACK = 'RRBB/RGB|GGYY/G.Y|PPOO/POO';

/** Attributes, seconds of play at most, and hands. */
const SETUPS = {
  'color-blocks': [
    ...atEachDifficulty({}, 60, perfect),
    ...atEachDifficulty({ mode: 'classic' }, 120),
    [{ mode: 'classic' }, 60, undoesAndFinishes],
    [{ moves: '25', colors: '3', size: '7x11' }, 60],
    [{ time: '30', pieces: 'A B C D E' }, 60],
    [{ board: 'RRB./GGBY/YYBB' }, 30],
    [{ mode: 'classic', board: 'RRB/GGB|YY./PPP|RGB/RGB' }, 30],
    [{ mode: 'classic', size: '100x100', colors: '2' }, 10],
    [{ mode: 'classic', size: '60x40', colors: '7' }, 10],
    [{ mode: 'classic', size: '2x9', colors: '3' }, 10],
    [{}, 600, casual],
  ],
  'smoot-shooter': [
    ...atEachDifficulty({}, 120, perfect),
    [{}, 120, heldKeys],
    [{ time: '45', match: '4', size: '9x10', colors: '3', speed: '1.5' }, 60],
    [{ 'start-level': '6', levels: '1', pressure: 'never' }, 120, perfect],
    [{ board: HEX_PACK, ammo: 'RB|GY|PO' }, 120],
    [{}, 400, casual],
  ],
  'bubble-stack': [
    ...atEachDifficulty({}, 90, perfect),
    ...atEachDifficulty({ mode: 'timed' }, 130),
    ...atEachDifficulty({ mode: 'versus', opponent: 'computer' }, 240),
    ...atEachDifficulty({ mode: 'versus', opponent: 'human' }, 240, twoPeople),
    [{ mode: 'versus', time: '20' }, 30, twoPeople],
    [{}, 120, heldKeys],
    [{ 'start-level': '29', levels: '4' }, 120, perfect],
    [{ colors: '3', match: '2' }, 40, perfect],
    [{ size: '11x14', filled: '4', pressure: '3' }, 120],
    [{ board: HEX_PACK, ammo: 'RRBG' }, 120],
    [{}, 400, casual],
  ],
  'zuma-spiral': [
    ...atEachDifficulty({}, 240, perfect),
    ...atEachDifficulty({ balls: 'infinite' }, 150),
    [{ gaps: 'wait', lives: '3', speed: '3', 'start-level': '4' }, 180, casual],
    [{ time: '40', match: '4', colors: '3', coins: 'off', 'power-ups': 'off' }, 60],
    [{ track: '0,10 80,15 90,80 20,85', levels: '2', 'harder-after': '20' }, 120],
    [{ track: '0,50 100,50', balls: '12' }, 60],
    [{ chain: 'RRBBGG|YYRRYY|PPOOPP', ammo: 'GBR|RY|OP' }, 120],
    [{ chain: 'YYGG....BBRR....YYBB', gaps: 'wait' }, 120],
    [{}, 400, casual],
  ],
  'fuzz-ball': [
    ...atEachDifficulty({}, 120, perfect),
    ...atEachDifficulty({ mode: 'arcade', balls: '4' }, 120),
    [{ 'half-lines': 'off', size: '16x24', target: '60', levels: '2' }, 120],
    [{ time: '30', balls: '20', lives: '30', speed: '2' }, 60],
    [{ 'start-level': '5', colors: '1' }, 90],
    [{}, 300, casual],
  ],
};

function keysOf(snapshot) {
  const keys = new Set();
  JSON.stringify(snapshot, (key, value) => (/^[a-z]/.test(key) && keys.add(key), value));
  return [...keys];
}

const goldens = [];
for (const [tag, setups] of Object.entries(SETUPS)) {
  const { game } = await fromRelease(`src/games/${tag}/game.ts`);
  const { createBot } = await fromRelease(`test/bots/${tag}.js`);
  for (const [attributes, seconds, hands = alone('skilled')] of setups) {
    const seed = `Grüße 🎲 ${goldens.length}`;
    const state = deal(game, attributes, seed);
    const keys = keysOf(game.rules.snapshot(state));
    const { commands } = play(game.rules, state, hands(createBot, seed), { seconds });
    const golden = { tag, attributes, seed, keys, ticks: state.tick, ...pack(commands) };
    const replay = createReplay(golden, game.rules, deal(game, attributes, seed), advance);
    goldens.push({ ...golden, result: playThrough(replay) });
    console.log(tag, attributes, `level ${state.level}`, state.outcome?.reason ?? 'unfinished');
  }
}
pin('games', goldens);
