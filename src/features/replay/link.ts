// Stored format: the JSON of a recording, which has its own version, deflated, in URL-safe Base64.
import type { Recording } from '../../recording/format.js';
import { fromBase64Url, toBase64Url } from '../../shell/page/base64.js';

/** What servers and chats can be counted on to pass, for the whole address. */
export const MAX_ADDRESS = 8000;

const piped = (content: BlobPart, through: GenericTransformStream): Response =>
  new Response(new Blob([content]).stream().pipeThrough(through));

/** Returns nothing for a recording that could fit in no address. */
export async function pack(recording: Recording): Promise<string | undefined> {
  const bytes = await piped(
    JSON.stringify(recording),
    new CompressionStream('deflate-raw'),
  ).arrayBuffer();
  return bytes.byteLength < MAX_ADDRESS ? toBase64Url(new Uint8Array(bytes)) : undefined;
}

/** Rejects what is damaged or too long. */
export async function unpack(pasted: string): Promise<string> {
  if (pasted.length > MAX_ADDRESS) throw new RangeError('The link is too long.');
  // A chat may take the end of the sentence for part of the address.
  const [packed] = /^[\w-]*/.exec(pasted)!;
  return piped(fromBase64Url(packed), new DecompressionStream('deflate-raw')).text();
}
