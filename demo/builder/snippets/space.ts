export { fallbackStyle, iframeSize, writeStyle, type Style } from '../../../src/platforms/space.js';
