// The entry `arcade-elements/online`, and `online.js`: what the attribute `server` needs.
import { online } from './features/online/index.js';
import { provide } from './shell/page/add-on-list.js';
import { addTranslation } from './shell/text/catalogue.js';

addTranslation('en', online.messages);
provide('online', online);
