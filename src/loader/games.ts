import type { Game, Scene } from '../shell/game.js';
import type * as PicturePart from './parts/picture.js';
import type * as ShellPart from './parts/shell.js';
import type { FetchPart } from './release.js';

/** Running a part and using it would together hold up a slow phone's page. */
const nextTask = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));

/** Fetches a game in two steps: what paints it, and then what plays it. */
export function gamesFrom(fetchPart: FetchPart): (element: HTMLElement) => Promise<void> {
  // Once the shell is there, the second step is too small to be worth a wait of its own. Once it
  // has failed, a picture would only take the fallback from under the visitor's finger.
  let isShellToCome = true;

  async function paint(element: HTMLElement): Promise<(() => void) | undefined> {
    const [{ scene }, { showPicture }] = await Promise.all([
      fetchPart<{ scene: Scene }>(`${element.localName}-scene`),
      fetchPart<typeof PicturePart>('picture'),
    ]);
    await nextTask();
    return showPicture(element, scene, fetchPart);
  }

  return async (element) => {
    const withdraw = isShellToCome ? await paint(element) : undefined;
    if (customElements.get(element.localName)) return;
    try {
      const [{ game }, { defineGame }] = await Promise.all([
        fetchPart<{ game: Game }>(element.localName),
        fetchPart<typeof ShellPart>('shell'),
      ]);
      await nextTask();
      defineGame(game, fetchPart);
    } catch (error) {
      withdraw?.();
      throw error;
    } finally {
      isShellToCome = false;
    }
  };
}
