import type { Piece } from '../../paint/look.js';
import { imageAddress } from '../../settings/pieces.js';
import { warning } from '../../settings/read.js';

interface Loading {
  image: HTMLImageElement;
  state: 'loading' | 'loaded' | 'failed';
}

/** Loads the images among an author's `pieces`. Until one arrives, its colour keeps its symbol. */
export class PieceImages {
  #byAddress = new Map<string, Loading>();

  constructor(private readonly onSettled: () => void) {}

  get warnings(): string[] {
    return [...this.#byAddress]
      .filter(([, { state }]) => state === 'failed')
      .map(([address]) =>
        warning(
          'pieces',
          address,
          'could not be loaded, so the symbol is shown',
          'emoji, letters, short words or the addresses of images',
        ),
      );
  }

  resolve(pieces: string[], page: Document): (Piece | undefined)[] {
    const before = this.#byAddress;
    this.#byAddress = new Map();
    return pieces.map((piece) => {
      const address = imageAddress(piece);
      if (address === undefined) return piece;
      const loading =
        this.#byAddress.get(address) ?? before.get(address) ?? this.#load(address, page);
      this.#byAddress.set(address, loading);
      return loading.state === 'loaded' ? loading.image : undefined;
    });
  }

  #load(address: string, page: Document): Loading {
    // Without `crossOrigin`, any site's image loads. It taints the canvas, which is never read.
    const image = page.createElement('img');
    const loading: Loading = { image, state: 'loading' };
    image.onload = image.onerror = (event) => {
      loading.state = (event as Event).type === 'load' ? 'loaded' : 'failed';
      this.onSettled();
    };
    image.src = address;
    return loading;
  }
}
