import { catalogue, translate } from './catalogue.js';
import { Edit } from './edit.js';
import { transforms } from './paste.js';
import { BLOCK, store } from './stored.js';
import { blocks } from './wp.js';

// The rest of the definition is in block.json, and comes from the server.
blocks.registerBlockType(BLOCK, {
  edit: Edit,
  save: () => null,
  transforms,
  // So that the inserter finds each game by its name.
  variations: catalogue.games.map((game) => ({
    name: game.tag,
    title: translate(game.name),
    description: translate(game.description),
    attributes: store(game),
    example: { attributes: store(game) },
    isActive: ['game'],
  })),
});
