import { tidy } from '../text.js';

const IMAGE =
  /^(url\(.*\)|data:image\/.*|https?:\/\/\S+|.*\w\.(png|jpe?g|gif|svg|webp|avif)([?#]\S*)?)$/i;

/** The address of a face that is an image. A stroke does not make one: "he/she" is text. */
export function pictureIn(face: string): string | undefined {
  return IMAGE.test(face) ? tidy(face.replace(/^url\((.*)\)$/i, '$1')) : undefined;
}

/** A face as text: for an image, the name of its file. */
export function nameOf(face: string): string {
  const address = pictureIn(face);
  if (address === undefined) return face;
  const file = address.startsWith('data:') ? '' : address.split(/[?#]/)[0]!.split('/').at(-1)!;
  return file.replace(/\.\w{3,4}$/, '') || '🖼️';
}
