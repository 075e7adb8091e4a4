/** What both hex games say. */
export const hexMessages = {
  howMouse: 'Aim and click to match colours',
  howTouch: 'Drag to aim, lift to fire. Match colours',
  howKeys: '← → aim, Space fires. Match colours',
  'howMouse-pairs': 'Shoot the gold ball at its match',
  'howTouch-pairs': 'Aim the gold ball at its match, and lift',
  'rules-pairs':
    'Pieces match by what they mean. Hit the match of the one that is loaded, and both pop, or swap it for the next. A miss shows you the answer.',
  'howKeys-pairs': '← → aim at its match, Space fires',
  swap: 'Swap',
  loaded: 'Loaded: {color}',
  aimPops: { one: '{color} would pop {count}', other: '{color} would pop {count}' },
  aimPiece: '{color}, aimed at {target}',
  aimCeiling: '{color}, aimed at the ceiling',
  removed: {
    one: '{count} cleared. Score {score}. Loaded: {color}',
    other: '{count} cleared. Score {score}. Loaded: {color}',
  },
  danger: 'Close to the line! Loaded: {color}',
};
