// What an author might set in the builder or the block editor, with every kind of control.

const AWKWARD = `"Tom" & <b>Jo's</b> [x] --> &amp; #1 + 50% 🍋 \\`;

export const AUTHORED = {
  'color-blocks': {
    colors: '#ef476f, rgb(0, 128, 0), gold',
    mode: 'classic',
    board: '112\n332\n\n11\n22',
    moves: '20',
    label: AWKWARD,
  },
  'smoot-shooter': { pieces: '🍎🍋🥝', size: '9x11', guide: 'off', ammo: '1123', theme: 'candy' },
  'bubble-stack': { mode: 'versus', opponent: 'computer', difficulty: 'hard', time: '1:30' },
  'zuma-spiral': {
    track: '0,10 80,15 90,80 20,85',
    chain: 'RRBB|GGYY',
    'power-ups': 'off',
    goal: '2000',
    'goal-text': 'Use code MARBLE for 10% off',
    'goal-url': '/shop?a=1&b=2#top',
  },
  'fuzz-ball': { balls: '4', speed: '1.5', width: '480', seed: 'daily', sound: 'on', menu: 'off' },
};
