/** Text with `{placeholders}`, or its forms by the plural category of `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type Values = Record<string, string | number>;

/** What every game says about itself. */
export interface GameMessages {
  name: string;
  /** One line on how to play, for each kind of device. */
  howMouse: string;
  howTouch: string;
  howKeys: string;
  /** A few sentences on the rules, for the menu. */
  rules: string;
}

export const messages = {
  play: 'Play',
  playAgain: 'Play again',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  score: 'Score',
  best: 'Best',
  time: 'Time',
  level: 'Level',
  lives: 'Lives',
  levelUp: 'Level {level}',
  plus: '+{points}',
  mode: 'Mode',
  difficulty: 'Difficulty',
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  won: 'You win!',
  lost: 'Game over',
  winner: 'Player {player} wins!',
  'end-cleared': 'All clear',
  'end-time': 'Time is up',
  'end-quit': 'Well played',
  color1: 'red',
  color2: 'blue',
  color3: 'yellow',
  color4: 'green',
  color5: 'purple',
  color6: 'orange',
  color7: 'cyan',
  color8: 'pink',
  color9: 'white',
} satisfies Record<string, Message>;

export type MessageKey = keyof typeof messages | keyof GameMessages;
