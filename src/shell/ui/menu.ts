import { html, nothing, type TemplateResult } from 'lit';
import type { Cabinet } from '../cabinet.js';
import type { Channel } from '../sound/switches.js';
import { button, primaryButton } from './buttons.js';
import { renderChoice, renderSwitch } from './choices.js';
import { CLOSE, EXPAND, RESTART } from './icons.js';

function renderFullscreen(cabinet: Cabinet): TemplateResult | typeof nothing {
  const { host, panels } = cabinet;
  const page = host.ownerDocument;
  if (!page.fullscreenEnabled) return nothing;
  const isFull = !!host.shadowRoot!.fullscreenElement;
  return button(cabinet, {
    label: isFull ? 'exitFullscreen' : 'fullscreen',
    icon: EXPAND,
    style: 'plain',
    run() {
      const change = isFull ? page.exitFullscreen() : panels.find('.root')!.requestFullscreen();
      // If the browser refuses, the menu simply stays as it is.
      change.then(
        () => cabinet.closeMenu(),
        () => {},
      );
    },
  });
}

function renderHelp({ language, device }: Cabinet): TemplateResult {
  const devices = new Set([`how${device}`, 'howKeys']);
  return html`<div class="help">
    <p class="subheading">${language.text('howToPlay')}</p>
    <p>${language.text('rules')}</p>
    <ul>
      ${[...devices, 'otherKeys'].map((key) => html`<li>${language.text(key)}</li>`)}
    </ul>
  </div>`;
}

export function renderMenu(cabinet: Cabinet): TemplateResult {
  const { language, options, preferences, switches, referee } = cabinet;
  const channel = (name: Channel): TemplateResult =>
    renderSwitch(cabinet, name, switches.isOn(name), (isOn) => switches.set(name, isOn));
  const setSymbols = (isOn: boolean): void => preferences.choose('symbols', isOn ? 'on' : 'off');
  const newGame = (): void => {
    referee.reset();
    cabinet.closeMenu();
  };
  return html`<div
    part="overlay"
    class="overlay menu"
    role="dialog"
    aria-label=${language.text('menu')}
  >
    <div class="bar top">
      <p class="subheading">${language.text('menu')}</p>
      <div class="buttons">
        ${renderFullscreen(cabinet)}
        ${button(cabinet, { label: 'close', icon: CLOSE, style: 'icon', run: () => cabinet.closeMenu() })}
      </div>
    </div>
    <div class="sheet">
      <div class="choices">${options.offered.map((choice) => renderChoice(cabinet, choice))}</div>
      <div class="switches">
        ${channel('effects')} ${channel('music')}
        ${renderSwitch(cabinet, 'symbols', cabinet.config().symbols, setSymbols)}
      </div>
      ${renderHelp(cabinet)}
    </div>
    ${
      referee.hasNewRules
        ? html`<div class="pending">
            <p class="aside">${language.text('nextGame')}</p>
            ${primaryButton(cabinet, 'newGame', RESTART, newGame)}
          </div>`
        : nothing
    }
  </div>`;
}
