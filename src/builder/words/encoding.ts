// Which encoding a text file has. The author sees the result, and has the last word.
import { analyse } from 'chardet';

/** Enough to tell an encoding by. */
export const SAMPLE_BYTES = 20_000;

export const ENCODINGS: [value: string, label: string][] = [
  ['utf-8', 'Unicode (UTF-8)'],
  ['utf-16le', 'Unicode (UTF-16)'],
  ['utf-16be', 'Unicode (UTF-16, big-endian)'],
  ['windows-1252', 'Western European (Windows)'],
  ['macintosh', 'Western European (Mac)'],
  ['windows-1250', 'Central European (Windows)'],
  ['iso-8859-2', 'Central European (ISO)'],
  ['windows-1257', 'Baltic'],
  ['windows-1251', 'Cyrillic (Windows)'],
  ['koi8-r', 'Cyrillic (KOI8)'],
  ['windows-1253', 'Greek'],
  ['windows-1254', 'Turkish'],
  ['windows-1255', 'Hebrew'],
  ['windows-1256', 'Arabic'],
  ['shift_jis', 'Japanese (Shift JIS)'],
  ['euc-jp', 'Japanese (EUC)'],
  ['gb18030', 'Chinese, simplified'],
  ['big5', 'Chinese, traditional'],
  ['euc-kr', 'Korean'],
];
/** The detector's names for what is read as one of those. */
const READ_AS: Record<string, string> = {
  ascii: 'utf-8',
  'iso-8859-1': 'windows-1252',
  'iso-8859-7': 'windows-1253',
  'iso-8859-8': 'windows-1255',
  'iso-8859-9': 'windows-1254',
};

/** What Windows saves in each language, and the letters beyond ASCII that it then holds. */
const USUAL: [language: RegExp, encoding: string, letters: RegExp][] = [
  [/^(ru|uk|be|bg|sr|mk)\b/, 'windows-1251', /\p{sc=Cyrillic}/u],
  [/^el\b/, 'windows-1253', /\p{sc=Greek}/u],
  [/^he\b/, 'windows-1255', /\p{sc=Hebrew}/u],
  [/^(ar|fa|ur)\b/, 'windows-1256', /\p{scx=Arabic}/u],
  [/^ja\b/, 'shift_jis', /[\u3005\u3041-\u30ff\p{sc=Han}]/u],
  [/^zh-(tw|hk|mo|hant)\b/, 'big5', /\p{sc=Han}/u],
  [/^zh(-cn|-sg|-hans.*)?$/, 'gb18030', /\p{sc=Han}/u],
  [/^ko\b/, 'euc-kr', /\p{sc=Hangul}/u],
  [/^(pt|es|fr|it)\b/, 'windows-1252', /[àáâãçèéêëìíîïñòóôõœùúûäöüß]/i],
  [/^pl\b/, 'windows-1250', /[ąćęłńóśźżäöüß]/i],
  [/^(cs|sk)\b/, 'windows-1250', /[áčďéěíĺľňóôŕřšťúůýžäöüß]/i],
  [/^(hr|bs|sl|sr)\b/, 'windows-1250', /[čćđšžäöüß]/i],
  [/^hu\b/, 'windows-1250', /[áéíóőúűäöüß]/i],
  [/^ro\b/, 'windows-1250', /[ăâîşţäöüß]/i],
  [/^tr\b/, 'windows-1254', /[âçğıİîşûäöüß]/i],
  [/^(lt|lv|et)\b/, 'windows-1257', /[āąčēėęģīįķļņõšūųžäöüß]/i],
];
/** Of 100. The detector's confidence in a Latin encoding may rest on the English column alone. */
const SURE = 50;
const LATIN = /^(windows-125[0247]|iso-8859-2)$/;

/** Broken bytes, another script within a Latin word, or a whole word of accents. */
const GARBLED =
  /[\ufffd\x80-\x9f\p{Co}]|[a-z](?!\p{sc=Latin})\p{L}|(?!\p{sc=Latin})\p{L}[a-z]|(?<!\p{L})(?:(?![a-z])\p{sc=Latin}){3,}(?!\p{L})/giu;

/** The share of the letters beyond ASCII that may be odd, as the T of Tシャツ is. */
const ODD_SHARE = 0.1;

function isReadable(text: string, letters?: RegExp): boolean {
  const found = text.match(/(?![a-zA-Z])\p{L}/gu) ?? [];
  const foreign = letters ? found.filter((letter) => !letters.test(letter)) : [];
  return foreign.length + (text.match(GARBLED)?.length ?? 0) <= found.length * ODD_SHARE;
}

/** A few words are too few for the detector, so the author's `languages` come before its guesses. */
export function proposeEncoding(bytes: Uint8Array, languages: readonly string[]): string {
  // The first letters that tell may be far down a list.
  const start = bytes.findIndex((byte) => byte > 127 || !byte);
  const from = start > SAMPLE_BYTES / 2 ? start : 0;
  const sample = bytes.subarray(from, from + SAMPLE_BYTES);
  const guesses = analyse(sample)
    .map(({ name, confidence }) => {
      const lower = name.toLowerCase();
      return { encoding: READ_AS[lower] ?? lower, confidence };
    })
    .filter(({ encoding }) => ENCODINGS.some(([value]) => value === encoding));
  const [first = 'utf-8'] = guesses.map(({ encoding }) => encoding);
  if (first.startsWith('utf')) return first;

  const reads = (encoding: string, letters?: RegExp): boolean =>
    isReadable(new TextDecoder(encoding).decode(sample, { stream: true }), letters);
  const usual = languages
    .flatMap((language) => USUAL.filter(([pattern]) => pattern.test(language.toLowerCase())))
    .find(([, encoding, letters]) => reads(encoding, letters))?.[1];
  const sure = guesses
    .filter(({ encoding, confidence }) => confidence >= SURE && !LATIN.test(encoding))
    .map(({ encoding }) => encoding);
  if (sure.includes(first) && !(usual && sure.includes(usual))) return first;
  return usual ?? guesses.find(({ encoding }) => reads(encoding))?.encoding ?? first;
}
