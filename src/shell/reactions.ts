import type { Happening } from '../core/state.js';
import type { Cabinet } from './cabinet.js';
import { endHeading } from './ui/end.js';
import { revealLatest } from './ui/leaders.js';

/** A key that was being pressed as the game ended must not start the next. */
const END_GUARD_MS = 1000;

/** How the picture, the sound and the words answer each turn that a game takes. */
export class Reactions {
  #endedAt = -Infinity;

  constructor(private readonly cabinet: Cabinet) {}

  get hasJustEnded(): boolean {
    return this.cabinet.status === 'over' && performance.now() - this.#endedAt < END_GUARD_MS;
  }

  statusChanged(): void {
    const { screen, status, session, notices, panels, speaker } = this.cabinet;
    screen.counter.shown = session.score;
    screen.loop.stop();
    if (status !== 'paused') screen.redraw();
    notices.dismiss();
    if (status === 'playing') panels.show({ menu: false });
    if (status === 'paused') notices.announce(session.stage.text('paused'));
    if (status === 'over') this.#ended();
    speaker.sync();
  }

  started(): void {
    const { panels, speaker, game, screen } = this.cabinet;
    screen.loop.rewind();
    panels.show({ goalDismissed: false, confirmingClear: false, sharing: undefined });
    // Where the first move starts the game, it has a sound of its own.
    if (!game.turnBased) speaker.play('start');
  }

  happened(happening: Happening): void {
    const { game, screen, host, session } = this.cabinet;
    const { view, stage, level, field } = session;
    if (happening.type === 'level-up') {
      stage.toast(stage.text('levelUp', { level }), 'banner');
      stage.sound('level');
      stage.effects.confetti(field, 24);
    }
    view.react(happening);
    game.narrate(stage, happening);
    screen.redraw();
    host.requestUpdate();
  }

  goalReached(): void {
    const { cabinet } = this;
    const { stage, field } = cabinet.session;
    const { goalText, goalUrl } = cabinet.config();
    stage.effects.confetti(field, 40);
    stage.sound('win');
    // The author's own message has a notice that stays.
    if (goalText ?? goalUrl) stage.announce(cabinet.goalText);
    else stage.toast(cabinet.goalText, 'banner');
  }

  #ended(): void {
    const { cabinet } = this;
    const { stage, field } = cabinet.session;
    const { won, winner, reason, score } = cabinet.referee.result!;
    this.#endedAt = performance.now();
    if (won) stage.effects.confetti(field, 70);
    cabinet.speaker.playEnding(won ? 'win' : winner || reason === 'quit' ? 'level' : 'lose');
    stage.announce(endHeading(cabinet));
    stage.announce(stage.text(`end-${reason}`));
    stage.announce(stage.text('finalScore', { score }));
    cabinet.panels.show({}, () => revealLatest(cabinet));
  }
}
