// What every entry point exports besides its own game.

export type { EndReason, ScoreReason } from '../core/state.js';
export { addLanguage, type Catalogue } from './text/catalogue.js';
export { ArcadeElement } from './element/element.js';
export type { ArcadeEvent, ArcadeEventMap, Status } from './element/events.js';
