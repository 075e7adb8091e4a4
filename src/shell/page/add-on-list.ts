import type { Feature, Outlets, Plug } from '../feature.js';
import { news, shared } from './page-wide.js';

/** A feature in a script of its own. Its English is added as a language's is. */
export type AddOn = Pick<Feature, 'styles'> & { plugIn(outlets: Outlets): Plug | Plug[] };

/** By name. The number goes up with any change to `Outlets` or `Plug` that an add-on would feel. */
export const addOns = (): Map<string, AddOn> => shared('add-ons-1', () => new Map<string, AddOn>());

/** Offers it to every game on the page, whether that has arrived yet or not. */
export function provide(name: string, addOn: AddOn): void {
  if (!addOns().has(name)) addOns().set(name, addOn);
  news().dispatchEvent(new Event('add-on'));
}

/** The end of the warning about one that is missing. */
export const MISSING = 'which is not on this page';
