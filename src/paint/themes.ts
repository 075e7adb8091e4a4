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
  /** Red, blue, yellow, green, purple, orange, cyan, pink, white: distinct to colour-blind eyes too. */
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
    palette: '#e83a4b #3680f6 #ffd22d #34c58a #7c3ebd #f78921 #6eecfc #ff9ac4 #fbf8f1',
  },
  dark: {
    finish: 'soft',
    frame: '#1c1b33',
    text: '#f1efff',
    accent: '#a99fff',
    sky: ['#121126', '#232248'],
    wall: '#6c70b0',
    ground: '#383a72',
    palette: '#ee4152 #3d86ff #ffd43a #34c88e #8a41c7 #f68a28 #79f0fd #ff9cc8 #f7f7eb',
  },
  neon: {
    finish: 'glow',
    frame: '#0d0620',
    text: '#f4eaff',
    accent: '#35f0e0',
    sky: ['#06020f', '#1a0838'],
    wall: '#c33cf0',
    ground: '#35136b',
    palette: '#ff2f54 #2e85ff #ffee33 #1ec78a #9f34cd #ff8f1f #65eeff #ff91cb #fbfff9',
  },
  candy: {
    finish: 'gloss',
    frame: '#fff3f8',
    text: '#5b1f45',
    accent: '#c81e72',
    sky: ['#ffe3f0', '#ffeedd'],
    wall: '#d9719f',
    ground: '#f9b9d3',
    palette: '#f2445c #4f96ff #ffde4d #4fdca1 #9255c6 #fd9440 #a2e7ff #fc9dcb #fffdf8',
  },
  retro: {
    finish: 'flat',
    frame: '#2b2430',
    text: '#fbeccb',
    accent: '#ffc247',
    sky: ['#17141f', '#17141f'],
    wall: '#9a7b62',
    ground: '#4b3c48',
    palette: '#d63a3a #3a73da #f7d038 #3cb676 #7c46a0 #ea8326 #77dfe6 #f193b6 #f6efdc',
  },
  contrast: {
    finish: 'flat',
    frame: '#000000',
    text: '#ffffff',
    accent: '#ffe600',
    sky: ['#000000', '#000000'],
    wall: '#ffffff',
    ground: '#555555',
    palette: '#f5222d #2f7cff #ffee00 #00c07f #972acd #ff9100 #5beaff #ff9ad0 #ffffff',
  },
};
