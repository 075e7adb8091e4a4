const GRAPHEME = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

/** Characters as a reader counts them: a flag or a joined emoji is one. */
export function graphemes(text: string): string[] {
  return text.match(GRAPHEME) ?? [];
}
