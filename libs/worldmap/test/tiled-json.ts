/** The text of a Tiled JSON map of 3 × 2 tiles. */
export const tiledJson = (layers, fields = {}) =>
  JSON.stringify({ orientation: 'orthogonal', width: 3, height: 2, tilewidth: 16, tileheight: 16, layers, ...fields });
