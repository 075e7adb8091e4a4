// The test copies example.tsx out of the docs.
import { hydrateRoot } from 'react-dom/client';
import { Game } from './example';

hydrateRoot(document.querySelector('#app')!, <Game />);
