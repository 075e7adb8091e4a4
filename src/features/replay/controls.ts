import { html, type TemplateResult } from 'lit/html.js';
import { css } from '../../shell/page/styles.js';
import type { Words } from '../../shell/text/language.js';
import { button } from '../../shell/ui/buttons.js';
import { CLOSE, PAUSE, PLAY, RESTART } from '../../shell/ui/icons.js';
import type { Replay } from './replay.js';
import type { Key } from './messages.js';

const FASTER = 'M4.5 7v10l7-5ZM13 7v10l7-5Z';

const MAIN_BUTTON = {
  playing: { label: 'pause', icon: PAUSE },
  paused: { label: 'resume', icon: PLAY },
  over: { label: 'watchAgain', icon: RESTART },
} as const;

export const styles = css`
  .taken .title bdi {
    display: inline-block;
    max-width: 100%;
    vertical-align: top;
    overflow: hidden;
    text-overflow: ellipsis;
    padding-inline: 7px;
    border-radius: var(--round);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 800;
  }
  .speed {
    align-self: center;
    color: var(--accent);
    font-weight: 800;
  }
`;

export type ReplayActions = Record<'focus' | 'togglePause' | 'quicken' | 'close', () => void>;

export function renderControls(
  words: Words<Key>,
  { status, speed }: Pick<Replay, 'status' | 'speed'>,
  { focus, togglePause, quicken, close }: ReplayActions,
): TemplateResult {
  const shownSpeed = speed > 1 ? `${words.number(speed)}×` : '';
  return html`<span class="speed" translate="no" .textContent=${shownSpeed}></span>
    ${button(words, focus, { label: 'faster', icon: FASTER, style: 'icon', run: quicken })}
    ${button(words, focus, { ...MAIN_BUTTON[status], style: 'icon', run: togglePause })}
    ${button(words, focus, { label: 'close', icon: CLOSE, style: 'icon', run: close })}`;
}
