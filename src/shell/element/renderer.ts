import { render } from 'lit/html.js';
import { UPDATE_EVENT } from '../../element/update-event.js';
import type { Focus } from '../input/focus.js';
import type { Host, Scope } from '../page/host.js';
import { renderBottomBar } from '../screens/bottom-bar.js';
import { fitScreens, labelPlayfield } from '../screens/after-frame.js';
import { renderFrame } from '../screens/frame.js';
import type { Model } from '../screens/model.js';
import type { Presenter } from '../screens/presenter.js';
import { renderFigures } from '../screens/top-bar.js';

export interface FrameRendererNeeds {
  host: Host;
  presenter: Presenter;
  focus: Focus;
  /** Stays in the shadow root when the game's place is cleared. */
  probe: HTMLElement;
  /** Sets what no template can, once the frame is there. */
  style: (root: HTMLElement) => void;
  warnings: () => string[];
  /** Called once, when the frame has been rendered. */
  listenOn: (frame: HTMLElement) => void;
}

/** Renders the frame. What changes in play has roots of its own, so that it is rendered alone. */
export class FrameRenderer {
  #model!: Model;
  #nodes?: Record<'buttons' | 'bottom' | 'liveRegion', HTMLElement>;
  #logged = new Set<string>();

  constructor(private readonly needs: FrameRendererNeeds) {}

  render(scope: Scope): void {
    const { host, presenter, focus } = this.needs;
    const hadFocus = !!host.root.activeElement;
    const spokenBefore = this.#nodes && this.#model.spoken;
    const model = scope === 'all' ? presenter.describe() : presenter.refresh(this.#model, scope);
    this.#model = model;
    if (scope === 'all') this.#renderFrame(model);
    const { buttons, bottom, liveRegion } = this.#nodes!;
    render(renderFigures(model, presenter.actions), buttons.parentElement!, {
      renderBefore: buttons,
    });
    if (scope === 'figures') return;
    render(renderBottomBar(model, presenter.actions), bottom);
    if (model.spoken !== spokenBefore) liveRegion.textContent = model.spoken;
    if (scope === 'all') this.#finish();
    // Focus must not fall out of the game with a button that has just gone.
    if (hadFocus && !host.root.activeElement) focus.moveTo();
  }

  #renderFrame(model: Model): void {
    const { host, presenter, probe } = this.needs;
    if (!this.#nodes) host.root.replaceChildren(probe);
    labelPlayfield(model);
    render(renderFrame(model, presenter.actions), host.root);
    this.#nodes ??= {
      buttons: this.#find('.upper .buttons'),
      bottom: this.#find('.bottom'),
      liveRegion: this.#find('.spoken'),
    };
  }

  #finish(): void {
    const { host, style, listenOn } = this.needs;
    const root = this.#find('.root');
    style(root);
    fitScreens(root);
    if (!host.hasUpdated) listenOn(this.#find('.frame'));
    const warnings = this.needs.warnings();
    for (const warning of warnings) if (!this.#logged.has(warning)) console.warn(warning);
    this.#logged = new Set(warnings);
    host.element.dispatchEvent(new Event(UPDATE_EVENT));
  }

  #find(selector: string): HTMLElement {
    return this.needs.host.root.querySelector(selector)!;
  }
}
