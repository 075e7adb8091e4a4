export const attributes = { chain: 'RRRR', speed: '0.25' };

export function nextClick({ chain, flying }) {
  const ball = chain[1];
  return ball && !flying ? [ball.x, ball.y] : undefined;
}
