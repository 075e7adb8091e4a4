// What the plugin's PHP tells the editor.
import type { Form } from '../../settings/setting.js';

export interface SettingInfo {
  /** Its key in the element's `config`. */
  name: string;
  attribute: string;
  description: string;
  accepts: string;
  default: string | null;
  form: Form;
  cosmetic: boolean;
  common: boolean;
}

export interface GameInfo {
  tag: string;
  name: string;
  description: string;
  settings: SettingInfo[];
  /** From each accepted spelling to the usual one. */
  attributes: Record<string, string>;
  script: string;
}

interface Catalogue {
  /** The format that blocks are saved in. */
  version: number;
  /** The site's, which may not be the editor's. */
  language: string;
  /** Script addresses by language. */
  locales: Record<string, string>;
  games: GameInfo[];
}

declare const arcadeElementsEditor: Catalogue;

export const catalogue = arcadeElementsEditor;

export function findGame(tag: string | undefined): GameInfo | undefined {
  return catalogue.games.find((game) => game.tag === tag);
}
