import { difference, fromHex, type Rgb } from '../../paint/color.js';
import type { Look } from '../../paint/look.js';
import type { CommonConfig } from '../../settings/common.js';
import type { Words } from './language.js';

/** Typical colours for the messages `color1` to `color12`. */
const TYPICAL =
  '#e03030 #2050e0 #f5dc30 #209840 #8030b0 #f58c20 #50dce6 #fa96c8 #fafafa #8c8c8c #141414 #7d4b23'
    .split(' ')
    .map(fromHex);

function nearestName(color: Rgb): string {
  const distances = TYPICAL.map((typical) => difference(color, typical));
  return `color${distances.indexOf(Math.min(...distances)) + 1}`;
}

/** What to call a palette position in speech. No two positions get the same name. */
export function colorName(
  color: number,
  { colors }: CommonConfig,
  look: Look,
  language: Words,
): string {
  const nameOf = (index: number): string => {
    const piece = look.pieces[index];
    if (typeof piece === 'string') return piece;
    if (!Array.isArray(colors)) return language.text(`color${index + 1}`);
    const typed = colors[index] ?? '';
    // CSS names its colours in English.
    const isSpeakable = /^en\b/.test(language.code) && /^[a-z]+$/.test(typed);
    return isSpeakable ? typed : language.text(nearestName(look.palette[index]!));
  };
  const names = look.palette.slice(0, color).map((_, index) => nameOf(index));
  const name = names.at(-1) ?? '';
  const count = names.filter((other) => other === name).length;
  return count > 1 ? `${name} ${language.number(count)}` : name;
}
