/** The most characters in a player's name: in a table, in a link and on the server. */
export const NAME_LENGTH = 24;

/** So that a name in another script leaves a sentence in order. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;
