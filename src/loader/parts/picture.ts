// A game's first picture, in its empty frame, while the shell is on its way.
import { Run } from '../../core/run.js';
import type { CommonConfig } from '../../settings/common.js';
import { spellingsOf } from '../../settings/names.js';
import { Painter } from '../../shell/canvas/painter.js';
import { Attributes } from '../../shell/config/attributes.js';
import { Options } from '../../shell/config/options.js';
import type { Controls, Scene } from '../../shell/game.js';
import type { Arrangement } from '../../shell/layout/arrange.js';
import { Layout } from '../../shell/layout/layout.js';
import { Appearance } from '../../shell/page/appearance.js';
import { fixedSeed, randomId } from '../../shell/play/seed.js';
import { Session, type Services, type Show } from '../../shell/play/session.js';
import { Preferences } from '../../shell/storage/preferences.js';
import { loadLocaleData } from '../../shell/text/locale-data.js';
import { styleRoot } from '../../shell/ui/style-root.js';
import type { FetchPart } from '../release.js';
import { SETTINGS_OF } from './deferred.js';
import { EarlyHost } from './early-host.js';
import { EmptyFrame } from './empty-frame.js';

interface Picture {
  /** So that its game opens as it was shown. */
  seed: string;
  /** Brings the fallback back. */
  withdraw: () => void;
}

export const pictures = new WeakMap<Element, Picture>();

const ignore = (): void => {};
const unsaid = (): string => '';
const createControls = (): Controls => ({ pointer: ignore, button: ignore });
const SILENT: Services = {
  ...{ redraw: ignore, shake: ignore, sound: ignore, toast: ignore, announce: ignore },
  ...{ isTurned: () => false, text: unsaid, colorName: unsaid },
};

/** What the page has set, by attribute or by property. */
function givenTo(
  element: HTMLElement,
  spellings: ReadonlyMap<string, string>,
): [string, unknown][] {
  const attributes = [...element.attributes].map(({ name, value }): [string, unknown] => [
    name,
    value,
  ]);
  return [...attributes, ...Object.entries(element)].filter(([name]) => spellings.has(name));
}

function partsFor(names: string[]): string[] {
  return Object.entries(SETTINGS_OF).flatMap(([part, settings]) =>
    settings.some((name) => names.includes(name)) ? part : [],
  );
}

/** Follows the settings, which an automatic size changes once the frame is measured. */
function stillOf(game: Scene, config: () => CommonConfig, seed: string): () => Show {
  let still: Show | undefined;
  return () => {
    if (still?.session.run.config === config()) return still;
    const run = new Run(game.rules, config(), fixedSeed(config()) ?? seed);
    const session = new Session({ ...game, createControls }, run, SILENT, {
      status: 'ready',
      send: ignore,
    });
    return (still = { session, status: 'ready', isMoving: false, countdown: 0, advance: ignore });
  };
}

/** Waits for the task after the one in which the painter learns whether it is in view. */
function whenObserved(canvas: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(() => {
      observer.disconnect();
      setTimeout(resolve);
    });
    observer.observe(canvas);
  });
}

/** Resolves once it is painted or found to be out of sight, with a way back to the fallback. */
export async function showPicture(
  element: HTMLElement,
  game: Scene,
  fetchPart: FetchPart,
): Promise<(() => void) | undefined> {
  const spellings = spellingsOf(game.settings.declared);
  const given = givenTo(element, spellings);
  await Promise.all(partsFor(given.map(([name]) => spellings.get(name)!)).map(fetchPart));
  if (!element.isConnected || customElements.get(game.tag)) return undefined;
  const early = new EarlyHost(element, () => {
    styleRoot(frame.root, show().session.field, arrangement(), appearance.look, config());
    frame.dress(appearance.look.theme, arrangement().rail > 0);
    if (!layout.isShown && frame.box.clientWidth) layout.listenOn(frame.box);
  });
  const { host } = early;
  const attributes = new Attributes(host, game, ignore);
  for (const [name, value] of given) attributes.set(name, value);
  const usesStorage = (): boolean => attributes.config.storage;
  const preferences = new Preferences(host, game.tag, usesStorage, () => localStorage);
  const layout = new Layout(host, false);
  const options = new Options(game, attributes, preferences, () => layout.shape);
  const config = (): CommonConfig => options.config;
  const appearance = new Appearance(host, config);
  const seed = randomId();
  const show = stillOf(game, config, seed);
  const arrangement = (): Arrangement => layout.arrangementOf(show().session.field);
  const painter = new Painter(host, show, () => appearance.look, arrangement, ignore);
  const frame = new EmptyFrame(element, appearance.probe, painter);
  host.requestUpdate();

  const withdraw = (): void => {
    early.close();
    frame.withdraw();
  };
  pictures.set(element, { seed, withdraw });
  // By this loader, or by any other script.
  void customElements.whenDefined(game.tag).then(() => {
    early.close();
    frame.handOver();
  });
  await whenObserved(painter.canvas);
  // The first render needs it, and there is nothing else to do while the shell comes.
  setTimeout(loadLocaleData);
  return withdraw;
}
