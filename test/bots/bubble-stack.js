export { createBot } from './hex.js';
