/** The most characters in a player's name: in a table, in a link and on the server. */
export const NAME_LENGTH = 24;
