export const attributes = { board: 'RRRRRRRR/RRRRRRR', rows: '5' };

export const nextClick = ({ flying }) => (flying ? undefined : [0.5, 0.3]);
