export const attributes = { mode: 'classic', board: 'RRRR/RRRR/RRRR' };

export const nextClick = () => [0.4, 0.5];
