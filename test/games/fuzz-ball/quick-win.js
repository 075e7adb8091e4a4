export const attributes = { size: '12x8', balls: '1', lives: '99', target: '5', levels: '1' };

/**
 * One wall is enough. It goes up on the side where the ball is not, and not always at one height,
 * since half of a broken line may be standing there.
 */
export function nextClick({ balls: [ball], growing }) {
  if (!growing) return [ball.x < 6 ? 0.8 : 0.2, 0.3 + ball.y / 20];
}
