// The page's own content on the game's screens. The game leaves its input alone.

/** Whether the page has a child for a slot. */
export function isFilled(host: Element, name: string): boolean {
  return !!host.querySelector(`:scope > [slot=${name}]`);
}

/** The elements that an event went through within the one that hears it. A slot is among them. */
export function pathOf(event: Event): Element[] {
  const path = event.composedPath();
  const inner = path.slice(0, path.indexOf(event.currentTarget!));
  return inner.filter((node): node is Element => 'matches' in node);
}

/** Whether an event came from the page's own content. */
export function isSlotted(event: Event): boolean {
  return pathOf(event).some(({ localName }) => localName === 'slot');
}
