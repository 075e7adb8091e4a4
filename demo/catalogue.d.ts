/// <reference types="vite/client" />

/** Made by scripts/site-pages.js. */
declare module 'virtual:catalogue' {
  export interface SettingEntry {
    name: string;
    attribute: string;
    description: string;
    accepts: string;
    default: string | null;
    form: import('../src/settings/setting.js').Form;
    cosmetic: boolean;
    common: boolean;
  }

  export interface GameEntry {
    tag: string;
    name: string;
    description: string;
    settings: SettingEntry[];
  }

  export const catalogue: GameEntry[];
  export const languages: string[];
}
