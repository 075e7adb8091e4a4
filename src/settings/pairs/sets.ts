export type Sets = string[][];

export const MAX_SETS = 200;
