import type { Context } from '../../paint/brush.js';
import type { Look } from '../../paint/look.js';
import { fillArea, type Surroundings } from '../../paint/scenery.js';
import { css } from '../../paint/color.js';
import type { Art } from '../../paint/surface.js';
import { GROUND_TILE, WALL_TILE } from './board-art.js';

/** On a fine board, the scenery's tiles are each several cells wide. */
const MOST_TILES_A_SIDE = 36;

/** The field is walled in, and all beyond it is claimed ground. */
export function paintOutskirts(ctx: Context, look: Look, { field, area }: Surroundings): void {
  const longest = Math.max(field.width, field.height);
  const step = longest / Math.min(longest, MOST_TILES_A_SIDE);
  const [columns, rows] = [
    Math.round(field.width / step),
    Math.max(1, Math.round(field.height / step)),
  ];
  const [across, down] = [field.width / columns, field.height / rows];
  const paintTile = (art: Art, column: number, row: number): void => {
    ctx.save();
    ctx.scale(across, down);
    ctx.translate(column + 0.5, row + 0.5);
    ctx.beginPath();
    ctx.rect(-0.52, -0.52, 1.04, 1.04);
    ctx.clip();
    art.paint(ctx, look, (column + row) & 1);
    ctx.restore();
  };
  fillArea(ctx, area, css(look.ground));
  for (let row = Math.floor(area.y / down); row * down < area.y + area.height; row++) {
    for (
      let column = Math.floor(area.x / across);
      column * across < area.x + area.width;
      column++
    ) {
      const distance = Math.max(-column, -row, column - columns + 1, row - rows + 1);
      if (distance > 0) paintTile(distance === 1 ? WALL_TILE : GROUND_TILE, column, row);
    }
  }
}
