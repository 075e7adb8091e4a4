import { frameStyles } from './frame.styles.js';
import { hudStyles } from './hud.styles.js';
import { overlayStyles } from './overlays.styles.js';

export const styles = [frameStyles, hudStyles, overlayStyles];
