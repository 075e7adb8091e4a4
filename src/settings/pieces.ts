import { MAX_COLORS } from './colors.js';
import type { Setting } from './setting.js';
import { graphemes, splitOutsideBrackets, tidy } from './text.js';

const EMOJI = /\p{Extended_Pictographic}|\p{RI}|\u20e3|\p{So}/u;
const IMAGE_ENDING = /\.(png|jpe?g|gif|svg|webp|avif|bmp|ico)($|[?#])/i;

/** The address of a piece that is an image. */
export function imageAddress(piece: string): string | undefined {
  const wrapped = /^url\((.*)\)$/is.exec(piece);
  if (wrapped) return tidy(wrapped[1]!);
  return (piece.includes('/') && piece !== '/') || IMAGE_ENDING.test(piece) ? piece : undefined;
}

function parseJsonList(text: string): string[] | undefined {
  try {
    const parsed: unknown = JSON.parse(text);
    return Array.isArray(parsed) ? parsed.map(String) : undefined;
  } catch {
    return undefined;
  }
}

function parseTypedList(text: string): string[] {
  const list = text
    .replace(/^\[(.*)\]$/s, '$1')
    // A data address has a comma of its own.
    .replace(/(?<=^|[\s,])data:[^\s,]{0,99},[^\s,]*/gi, 'url($&)');
  const byComma = splitOutsideBrackets(list, /[,，、\n]/);
  const items = byComma.length > 1 ? byComma : splitOutsideBrackets(byComma.join(''), /\s/);
  return items.map(tidy).flatMap((item) => {
    const characters = graphemes(item).filter((character) => character.trim());
    return characters.every((character) => EMOJI.test(character)) ? characters : [item];
  });
}

export function pieceList(): Setting<string[] | null> {
  return {
    fallback: null,
    accepts: `up to ${MAX_COLORS} emoji, letters, short words or image addresses`,
    form: { control: 'list' },
    read(text, complain) {
      const pieces = (parseJsonList(text) ?? parseTypedList(text)).filter((piece) => piece.trim());
      if (pieces.length > MAX_COLORS) complain(`has too many, so the first ${MAX_COLORS} are used`);
      return pieces.length ? pieces.slice(0, MAX_COLORS) : null;
    },
  };
}
