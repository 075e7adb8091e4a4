// A table that all visitors share. It is in no game's script: src/online.ts adds it.
import type { Feature } from '../../shell/feature.js';
import { Competing } from './competing.js';
import { messages } from './messages.js';
import { styles } from './styles.js';

export const online: Feature = { messages, styles, plugIn: (outlets) => new Competing(outlets) };
