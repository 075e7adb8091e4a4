import { hexMessages } from '../hex/messages.js';

export const messages = {
  ...hexMessages,
  name: 'Bubble Stack',
  rules:
    'Fire bubbles to make groups of one colour, which pop. Any that are cut off fall, and are worth far more. The ceiling drops every few shots: keep above the line. In Versus, big pops and drops go to your rival.',
  level: 'Stage',
  levelUp: 'Stage {level}',
  stages: 'Stages',
  levels: 'Stages',
  fromLevel: 'Played from stage {level}',
  'stars-shots': 'Clear a stage in fewer shots for more stars',
  timed: 'Timed',
  versus: 'Versus',
  opponent: 'Opponent',
  human: 'Friend',
  computer: 'Computer',
  player: 'Player {player}',
  you: 'You',
  computerWins: 'The computer wins',
  'play-human': 'Two players',
  'play-computer': 'Against the computer',
  rival: 'Rival',
  keys1: 'A D aim · Space fires',
  keys2: '← → aim · Enter fires',
  shots: 'Drop in',
  fast: 'Fast clear!',
  incoming: {
    one: '{count} bubble is coming to player {player}',
    other: '{count} bubbles are coming to player {player}',
  },
  'end-overflow': 'The bubbles crossed the line',
};
