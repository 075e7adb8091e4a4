// Colour blindness at full severity, by the matrices of Machado, Oliveira and Fernandes (2009).
// prettier-ignore
export const VISIONS = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};

// prettier-ignore
const TO_XYZ = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

const times = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, weight, index) => sum + weight * vector[index], 0));

function labOf(rgb, vision) {
  const linear = rgb.map((c) => (c <= 10.3 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
  const seen = times(vision, linear).map((c) => Math.min(1, Math.max(0, c)));
  const [x, y, z] = times(TO_XYZ, seen).map((c) =>
    c > 0.008856 ? Math.cbrt(c) : 7.787 * c + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The smallest CIE76 difference between any two of the colours. About 2 can just be seen. */
export function closestPair(colors, vision) {
  const labs = colors.map((color) => labOf(color, vision));
  const distance = (a, b) => Math.hypot(...a.map((value, index) => value - b[index]));
  return Math.min(...labs.flatMap((a, index) => labs.slice(0, index).map((b) => distance(a, b))));
}
