import type { Piece } from '../../paint/look.js';
import { croppedThumbnailOf, hasNoSize, thumbnailOf } from '../../paint/thumbnail.js';
import { imageAddress, pieceText } from '../../settings/pieces.js';
import { warning } from '../../settings/read.js';

const ACCEPTS =
  'emoji, letters, short words, text(…) for text with a /, or the addresses of images';
/** One of these that is 300×150 really is. */
const BITMAP = /(\.|^data:image\/)(png|jpe?g|gif|webp|avif)\b/i;

interface Loading {
  picture?: Piece;
  problem?: string;
}

function read(image: HTMLImageElement): Loading {
  const isUnsized = hasNoSize(image) && !BITMAP.test(image.src);
  const cropped = isUnsized ? croppedThumbnailOf(image) : undefined;
  const picture = cropped ?? thumbnailOf(image);
  if (cropped || !isUnsized) return { picture };
  return {
    picture,
    problem: 'has no size, so it may be drawn small; give it a width and a height',
  };
}

/** Loads the images among an author's `pieces`. Until one arrives, its colour keeps its symbol. */
export class PieceImages {
  #byAddress = new Map<string, Loading>();

  constructor(private readonly onSettled: () => void) {}

  get warnings(): string[] {
    return [...this.#byAddress].flatMap(([address, { problem }]) =>
      problem ? warning('pieces', address, problem, ACCEPTS) : [],
    );
  }

  resolve(pieces: string[], page: Document): (Piece | undefined)[] {
    const before = this.#byAddress;
    this.#byAddress = new Map();
    return pieces.map((piece) => {
      const address = imageAddress(piece);
      if (address === undefined) return pieceText(piece);
      const loading =
        this.#byAddress.get(address) ?? before.get(address) ?? this.#load(address, page);
      this.#byAddress.set(address, loading);
      return loading.picture;
    });
  }

  #load(address: string, page: Document): Loading {
    // Without `crossOrigin`, any site's image loads. It taints the playfield, which is never read.
    const image = page.createElement('img');
    const loading: Loading = {};
    image.onload = image.onerror = (event) => {
      if ((event as Event).type === 'load') Object.assign(loading, read(image));
      else loading.problem = 'could not be loaded, so the symbol is shown';
      this.onSettled();
    };
    image.src = address;
    return loading;
  }
}
