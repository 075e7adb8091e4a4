import { html, type TemplateResult } from 'lit';

/** Path data, stroked on a 24-unit square. */
export const PLAY = 'M8 5.5v13l10.5-6.5Z';
export const PAUSE = 'M8.5 6v12M15.5 6v12';
export const RESTART = 'M5 12a7 7 0 1 0 2.3-5.2L5 9m0-4.5V9h4.5';
export const HEART = 'M12 19.5C-1 11 7 1.5 12 8c5-6.5 13 3 0 11.5Z';

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
