import type { Cabinet } from './cabinet.js';
import type { Status } from './element/events.js';
import type { Services } from './play/session.js';
import { colorName } from './text/color-names.js';

/** The narrow part of the shell that a game may use. */
export function createServices(cabinet: Cabinet): Services {
  const { referee, screen, language, notices, speaker, appearance } = cabinet;
  return {
    get status(): Status {
      return referee.status;
    },
    send(command) {
      const { session } = referee;
      screen.loop.catchUp();
      if (session === referee.session) referee.send(command);
      if (referee.status === 'playing') screen.redraw();
    },
    redraw: () => screen.redraw(),
    shake: (pixels) => screen.shake(pixels),
    sound: (cue, step) => speaker.play(cue, step),
    text: (key, values) => language.text(key, values),
    colorName: (color) => colorName(color, cabinet.config(), appearance.look, language),
    toast: (text, style) => notices.toast(text, style),
    announce: (text) => notices.announce(text),
  };
}
