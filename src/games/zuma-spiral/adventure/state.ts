import type { AdventureState } from '../../../adventure/state.js';
import type { Round, SpiralHappening, State as SpiralState } from '../state.js';

/** What each of a level's one or two chains has to itself. */
export type Chain = Pick<
  SpiralState,
  'track' | 'balls' | 'dealer' | 'pace' | 'rushTo' | 'inDanger'
>;

export interface Lane {
  chain: Chain;
  /** The codes that its gate sends out, from the head. Empty where they are dealt at random. */
  line: number[];
  /** How many have come out. */
  dealt: number;
}

/** `track` is the first lane's, and `balls` are those of all lanes. */
export interface State extends SpiralState, AdventureState<SpiralHappening> {
  lanes: Lane[];
  /** The one that is pouring into its skull, if any is. */
  lostLane: number;
  magazine: (Round & { isAuthored?: boolean })[];
  /** The codes of the pieces that have gone since the objective was last counted. */
  taken: number[];
}

/** By name, since this runs several times a tick and `Object.assign` is slow. */
function lend(from: Chain, to: Chain): void {
  to.track = from.track;
  to.balls = from.balls;
  to.dealer = from.dealer;
  to.pace = from.pace;
  to.rushTo = from.rushTo;
  to.inDanger = from.inDanger;
}

/** The usual rules know one chain, so for a while they are given a lane's as the state's own. */
export function inLane<Result>(state: State, lane: Lane, play: () => Result): Result {
  const [first, second] = state.lanes;
  lend(lane.chain, state);
  const result = play();
  lend(state, lane.chain);
  state.track = first!.chain.track;
  state.balls = second ? first!.chain.balls.concat(second.chain.balls) : first!.chain.balls;
  return result;
}
