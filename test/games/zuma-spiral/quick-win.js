// Long enough to lie across the frog's opening aim, so that a bare key press wins too.
export const attributes = { chain: 'R'.repeat(16), speed: '0.25' };

export function nextClick({ chain, flying }) {
  const ball = chain[8];
  return ball && !flying ? [ball.x, ball.y] : undefined;
}
