import { basicStyles } from './basic.styles.js';
import { endStyles } from './end.styles.js';
import { frameStyles } from './frame.styles.js';
import { hudStyles } from './hud.styles.js';
import { menuStyles } from './menu.styles.js';
import { overlayStyles } from './overlays.styles.js';
import { railStyles } from './rails.styles.js';

export const styles = [
  frameStyles,
  basicStyles,
  hudStyles,
  overlayStyles,
  endStyles,
  menuStyles,
  railStyles,
];
