/** How many canvases may come and go before the list of them is tidied. */
const TIDY_EVERY = 256;

/** Makes canvases, and empties them all at once. A browser is slow to collect ones that are dropped. */
export class CanvasPool {
  /** Weak, since labels are made and dropped for as long as a game goes on. */
  #made: WeakRef<HTMLCanvasElement>[] = [];

  constructor(private readonly page: Document) {}

  create(width: number, height: number): HTMLCanvasElement {
    const canvas = Object.assign(this.page.createElement('canvas'), { width, height });
    if (this.#made.push(new WeakRef(canvas)) % TIDY_EVERY === 0) {
      this.#made = this.#made.filter((each) => each.deref());
    }
    return canvas;
  }

  release(): void {
    for (const each of this.#made.splice(0)) {
      Object.assign(each.deref() ?? {}, { width: 0, height: 0 });
    }
  }
}
