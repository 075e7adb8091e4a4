/** The sound effects that games can ask for. */
export type Cue =
  | 'shoot'
  | 'bounce'
  | 'land'
  | 'pop'
  | 'drop'
  | 'swap'
  | 'deny'
  | 'warn'
  | 'rumble'
  | 'crash'
  | 'bonus'
  | 'start'
  | 'level'
  | 'win'
  | 'lose';

/**
 * A loop in two voices. Each is a list of steps separated by spaces: a note such as `C4` or `F#3`,
 * `-` to hold the note before, or `.` for a rest. A shorter voice repeats.
 */
export interface Tune {
  stepsPerMinute: number;
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth';
  melody: string;
  bass: string;
}
