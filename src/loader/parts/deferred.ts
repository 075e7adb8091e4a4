// Code that is called only for some settings, and that a first picture otherwise does without.
// Its part may be missing when a module that imports it runs, so nothing of it may be touched
// until one of those settings is read: `read: (text) => readIt(text)`, and not `read: readIt`.

export const SETTINGS_OF = {
  cards: ['pairs'],
  notation: ['board', 'chain', 'ammo'],
  images: ['pieces', 'art', 'background'],
  dates: ['since', 'timeZone'],
};

/** Paths under src, for the build. */
export const MODULES_OF = {
  cards: [
    /^settings\/pairs\/(faces|header|read|table)/,
    /^paint\/(card|lettering)/,
    /^shell\/play\/lesson/,
  ],
  notation: [/^settings\/(board-text|blanks|pasted|symbols|tokenize)/],
  images: [/^settings\/image-text/, /^paint\/(cutout|study|thumbnail)/],
  dates: [/^settings\/calendar-text/],
};
