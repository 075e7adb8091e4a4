export type ThemeName = 'light' | 'dark' | 'neon' | 'candy' | 'retro' | 'contrast';

/**
 * How pieces are lit: `soft` is matt with gentle depth, `gloss` is wet and shiny, `glow` is a lit
 * outline around a dark body, and `flat` has hard edges and no gradients.
 */
export type Finish = 'soft' | 'gloss' | 'glow' | 'flat';

export interface Theme {
  finish: Finish;
  frame: string;
  text: string;
  accent: string;
  /** The playfield's backdrop, from top to bottom. */
  sky: [top: string, bottom: string];
  /** Solid things that are not pieces: walls, presses, launchers. */
  wall: string;
  /** Filled or carved areas: claimed ground, a floor, a track. */
  ground: string;
  /** Red, blue, yellow, green, purple, orange, cyan, pink, white. */
  palette: string;
}

export const THEMES: Record<ThemeName, Theme> = {
  light: {
    finish: 'soft',
    frame: '#ffffff',
    text: '#25213f',
    accent: '#5546e0',
    sky: ['#f1f0fb', '#dfe1f4'],
    wall: '#7479b0',
    ground: '#b9bce6',
    palette: '#e83a4b #3583f0 #ffcc2e #35c78c #7a3cc4 #f98a1f #6edcf5 #ff9ac4 #fbf8f2',
  },
  dark: {
    finish: 'soft',
    frame: '#1c1b33',
    text: '#f1efff',
    accent: '#a99fff',
    sky: ['#121126', '#232248'],
    wall: '#6c70b0',
    ground: '#383a72',
    palette: '#ee4054 #3d8bf7 #ffd23a #38cc92 #8a49d6 #fa8d24 #78e0f7 #ff9cc6 #f7f4ee',
  },
  neon: {
    finish: 'glow',
    frame: '#0d0620',
    text: '#f4eaff',
    accent: '#35f0e0',
    sky: ['#06020f', '#1a0838'],
    wall: '#c33cf0',
    ground: '#35136b',
    palette: '#ff2f55 #2f86ff #ffee33 #1fe08a #a040f0 #ff8f1f #66f0ff #ff8fd0 #ffffff',
  },
  candy: {
    finish: 'gloss',
    frame: '#fff3f8',
    text: '#5b1f45',
    accent: '#c81e72',
    sky: ['#ffe3f0', '#ffeedd'],
    wall: '#d9719f',
    ground: '#f9b9d3',
    palette: '#f2455f #4f9df7 #ffdb4d #4fd6a0 #9557d6 #ff9a3d #8be9f7 #ffa6d2 #fffdf8',
  },
  retro: {
    finish: 'flat',
    frame: '#2b2430',
    text: '#fbeccb',
    accent: '#ffc247',
    sky: ['#17141f', '#17141f'],
    wall: '#9a7b62',
    ground: '#4b3c48',
    palette: '#d63a3a #3a78d8 #f7d038 #3cae72 #7d42ad #ea8326 #78d8e0 #f29ab8 #f6efdc',
  },
  contrast: {
    finish: 'flat',
    frame: '#000000',
    text: '#ffffff',
    accent: '#ffe600',
    sky: ['#000000', '#000000'],
    wall: '#ffffff',
    ground: '#555555',
    palette: '#f5222d #2f80ff #ffee00 #00c07f #9b38dd #ff9100 #5ce8ff #ff9ad0 #ffffff',
  },
};
