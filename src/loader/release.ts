/** A side of a playfield: its usual length and count of cells, and what each further cell adds. */
export type Side = [length: number, cells: number, perCell: number];

export interface UsualShape {
  across: Side;
  down: Side;
  hasAutoSize: boolean;
}

/** What the build tells the loader of the files that it was built with. */
export interface Release {
  /** Named for its contents, so that no two releases share an address. */
  folder: string;
  /** For each part, those that must run before it. A part that needs none is left out. */
  needs: Record<string, string[]>;
  /** By tag. */
  games: Record<string, UsualShape>;
}

/** Fetches a part and those that it needs, runs each once, and gives its exports. */
export type FetchPart = <Exports>(name: string) => Promise<Exports>;
