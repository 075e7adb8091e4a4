import { html, nothing } from 'lit';
import type { Offer } from '../../shell/feature.js';
import type { Words } from '../../shell/text/language.js';
import { button, primaryButton } from '../../shell/ui/buttons.js';
import { PLAY, RESTART } from '../../shell/ui/icons.js';
import type { Save } from './saves.js';

export function describeOffer(
  words: Words,
  { score, level }: Save,
  mayBegin: boolean,
  { focus, accept, decline }: Record<'focus' | 'accept' | 'decline', () => void>,
): Offer {
  return {
    buttons: html`${primaryButton(words, { label: 'continue', icon: PLAY, part: 'continue', run: accept })}
    ${mayBegin ? button(words, focus, { label: 'newGame', icon: RESTART, style: 'plain', part: 'play', run: decline }) : nothing}`,
    note: `${words.text('levelUp', { level })} · ${words.text('score')} ${words.number(score)}`,
    accept,
  };
}
