// The list of games. The build, the manifest, the docs and the tests all follow it.

export * from './games/color-blocks/index.js';
export * from './games/smoot-shooter/index.js';
export * from './games/bubble-stack/index.js';
export * from './games/zuma-spiral/index.js';
export * from './games/fuzz-ball/index.js';
