// A level, and the clean form of its notation. What authors type is read in pack-text.ts.
import type { LevelConfig } from '../settings/start-level.js';

/** A piece with no kind is an ordinary one. One with no colour has 0. */
export interface Piece<Kind extends string = string> {
  kind?: Kind;
  color: number;
}

/** `null` is a place that the board does not have. */
export type PieceRows<Kind extends string = string> = (Piece<Kind> | null)[][];

export interface Objective {
  kind: 'clear' | 'score' | 'collect' | 'rescue' | 'claim';
  /** Left out where it means all that there are. */
  count?: number;
  /** What to collect: a colour, or a kind of special piece. */
  target?: number | string;
  moves?: number;
  seconds?: number;
}

/** Each kind of special piece in a game, and whether it has a colour. */
export type Kinds = Record<string, boolean>;

/** Each is attribute text. A board of '' is dealt at random. */
export type LevelText = [board: string, objective: string, ammo?: string, track?: string];

/** What a game's config has of its adventure. After reading, each level has an objective. */
export interface PackConfig extends LevelConfig {
  board?: string | null;
  chain?: string | null;
  objective: string | null;
  ammo?: string | null;
}

/** The kind that is written `#`. It is part of a field's shape, and no special piece. */
export const WALL = 'wall';

const LETTERS = 'RBYGPOCKW';
const HUES = ['red', 'blue', 'yellow', 'green', 'purple'];
const CELL = /\{(\w+)(?: (\w))?\}|[\w.#]/g;
const OBJECTIVE = /^(\w+)(?: (\d+)%?)?(?: (?!in )(\w+))?(?: in (\d+) (\w+))?$/;

const colorOf = (symbol = ''): number => Number(symbol) || LETTERS.indexOf(symbol || '?') + 1;

export function parsePieces<Kind extends string>(board: string): PieceRows<Kind> {
  return board.split('/').map((row) =>
    [...row.matchAll(CELL)].map(([cell, kind, color]) => {
      if (kind) return { kind: kind as Kind, color: colorOf(color) };
      if (cell === '#') return { kind: WALL as Kind, color: 0 };
      return cell === '.' ? null : { color: colorOf(cell) };
    }),
  );
}

function writePiece(piece: Piece | null): string {
  if (!piece?.kind) return String(piece?.color ?? '.');
  if (piece.kind === WALL) return '#';
  return `{${piece.kind}${piece.color ? ` ${piece.color}` : ''}}`;
}

export function writePieces(rows: PieceRows): string {
  return rows.map((row) => row.map(writePiece).join('')).join('/');
}

export function parseObjective(text: string): Objective {
  const [, kind, count, target, limit, unit] = OBJECTIVE.exec(text)!;
  return {
    kind: kind as Objective['kind'],
    ...(count && { count: Number(count) }),
    ...(target && { target: Number(target) || HUES.indexOf(target) + 1 || target }),
    ...(limit && { [unit === 'seconds' ? 'seconds' : 'moves']: Number(limit) }),
  };
}

export function writeObjective({ kind, count, target, moves, seconds }: Objective): string {
  const limit = moves ? `in ${moves} moves` : seconds && `in ${seconds} seconds`;
  return [kind, count, target, limit].filter(Boolean).join(' ');
}

/** For a game's own list of levels. */
export function level(objective: string, rows: string[], ammo?: string): LevelText {
  return [rows.join('/'), objective, ammo];
}

/** The setting that has a game's boards. */
export const boardNameOf = (config: object): 'board' | 'chain' =>
  'chain' in config ? 'chain' : 'board';

/** The author's levels, or else the game's own. */
export function levelsIn(config: PackConfig, own: LevelText[]): LevelText[] {
  const { objective, ammo, [boardNameOf(config)]: board } = config;
  if (objective === null) return own;
  const [boards, lists] = [board?.split('|'), ammo?.split('|')];
  return objective.split('|').map((text, place) => [boards?.[place] ?? '', text, lists?.[place]]);
}

/** The kinds of special piece in a level, in the order in which they come. */
export function kindsIn([board, , ammo = '']: LevelText): string[] {
  return [...new Set((board + ammo).match(/(?<=\{)\w+/g))];
}

/** A piece as a number: its colour, plus ten for each place that its kind has in the list. */
export function codeOf(kinds: Kinds, { kind = '', color }: Piece): number {
  const place = Object.keys(kinds).indexOf(kind) + 1;
  return place ? 10 * place + (kinds[kind] ? color || 1 : 0) : color;
}

export function pieceOf<Kind extends string>(
  kinds: Record<Kind, boolean>,
  code: number,
): Piece<Kind> {
  return { kind: (Object.keys(kinds) as Kind[])[Math.floor(code / 10) - 1], color: code % 10 };
}

export const colorIn = (code = 0): number => code % 10;

/** For a game whose cells hold codes. A special piece is then no colour, so the usual rules pass it by. */
export interface Codes<Kind extends string = string> {
  kindOf: (code?: number) => Kind | undefined;
  encode: (piece: Piece<Kind> | null) => number;
  decode: (code: number) => Piece<Kind> | null;
  parse: (text: string) => number[][];
}

export function codesFor<Kind extends string>(kinds: Record<Kind, boolean>): Codes<Kind> {
  // A plain piece has a place of its own, since an index below 0 is slow.
  const names = [undefined, ...(Object.keys(kinds) as Kind[])];
  const encode = (piece: Piece | null): number => (piece ? codeOf(kinds, piece) : 0);
  return {
    kindOf: (code = 0) => names[Math.floor(code / 10)],
    encode,
    decode: (code) => (code ? pieceOf(kinds, code) : null),
    parse: (text) => parsePieces(text).map((row) => row.map(encode)),
  };
}
