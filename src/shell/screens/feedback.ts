import type { Happening, LevelledUp } from '../../core/state.js';
import type { Status } from '../../element/events.js';
import type { Speaker } from '../sound/speaker.js';
import type { Notices } from './notices.js';
import type { GameListener } from '../play/referee.js';
import type { Session } from '../play/session.js';

/** How the picture, the sound and the words answer each turn that a game takes. */
export class Feedback implements GameListener {
  constructor(
    private readonly speaker: Speaker,
    private readonly notices: Notices,
    private readonly updateBars: () => void,
  ) {}

  started({ game }: Session): void {
    // Where the first move starts the game, it has a sound of its own.
    if (!game.turnBased) this.speaker.play('start');
  }

  happened({ game, view, stage, level }: Session, happening: Happening): void {
    if (happening.type === 'level-up') {
      if (stage.cards) stage.cards.level = (happening as LevelledUp).level;
      stage.toast(stage.text('levelUp', { level }), 'banner');
      stage.sound('level');
      stage.effects.confetti(24);
    }
    view.react(happening);
    game.narrate(stage, happening);
    stage.redraw();
    if (!game.minor?.includes(happening.type)) this.updateBars();
  }

  goalReached({ stage }: Session): void {
    stage.effects.confetti(40);
    stage.sound('win');
  }

  statusChanged(status: Status, session: Session): void {
    this.notices.dismiss();
    if (status === 'paused') session.stage.announce(session.stage.text('paused'));
    if (status === 'over') this.#seeOut(session);
    this.speaker.sync();
  }

  #seeOut({ run, stage }: Session): void {
    const { won, winner, reason } = run.result!;
    if (won) stage.effects.confetti(70);
    this.speaker.playEnding(won ? 'win' : winner || reason === 'quit' ? 'level' : 'lose');
  }
}
