import { addTranslation } from '../shell/text/catalogue.js';

addTranslation('de', {
  play: 'Spielen',
  menu: 'Optionen',
});
