import { renderToString } from 'react-dom/server';
import { Game } from './example';

console.log(renderToString(<Game />));
