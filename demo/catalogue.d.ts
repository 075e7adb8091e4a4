/// <reference types="vite/client" />

/** Made by scripts/site-pages.js. */
declare module 'virtual:catalogue' {
  export type GameEntry = import('../src/embed/catalogue.js').GameEntry;
  export type SettingEntry = import('../src/embed/catalogue.js').SettingEntry;

  export const catalogue: GameEntry[];
  export const languages: string[];
}
