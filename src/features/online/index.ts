// A table that all visitors share, and duels. They are in no game's script: src/online.ts adds them.
import { css } from 'lit';
import type { Feature } from '../../shell/feature.js';
import type { AddOn } from '../../shell/page/add-on-list.js';
import { Competing } from './competing.js';
import { Duelling } from './duel/duelling.js';
import { duelMessages } from './duel/messages.js';
import { duelStyles } from './duel/styles.js';
import { messages } from './messages.js';
import { styles } from './styles.js';

export const online: AddOn & Pick<Feature, 'messages'> = {
  messages: { ...messages, ...duelMessages },
  styles: css`
    ${styles} ${duelStyles}
  `,
  plugIn: (outlets) => [
    new Competing(outlets),
    ...(outlets.game.rules.lanes ? [new Duelling(outlets)] : []),
  ],
};
