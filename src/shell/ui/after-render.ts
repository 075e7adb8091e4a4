import type { ReactiveElement } from 'lit';

/** Renders, and then hands over a part of the frame if it is there. */
export function afterRender<Found extends HTMLElement>(
  host: ReactiveElement,
  selector: string,
  use: (found: Found) => void,
): void {
  host.requestUpdate();
  void host.updateComplete.then(() => {
    const found = host.shadowRoot!.querySelector<Found>(selector);
    if (found) use(found);
  });
}
