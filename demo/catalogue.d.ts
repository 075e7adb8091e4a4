/// <reference types="vite/client" />

/** Made by scripts/site-pages.js. */
declare module 'virtual:catalogue' {
  export type GameEntry = import('../src/platforms/embed/catalogue.js').GameEntry;
  export type SettingEntry = import('../src/platforms/embed/catalogue.js').SettingEntry;

  export const catalogue: GameEntry[];
  export const languages: string[];
}

/** Made by scripts/site-server.js. */
declare module 'virtual:server' {
  /** The address of the server that `npm start` runs. The built site has none. */
  export const server: string | null;
  /** The board on it that the gallery shows. */
  export const board: import('../src/protocol/owner.js').Tag & { id: string };
}
