export const CLEAR_BONUS = 1000;

export function classicPoints(blocks: number): number {
  return (blocks - 2) * (blocks - 2);
}
