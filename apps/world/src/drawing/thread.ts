import { MapError } from '#worldmap';
import { drawMap, type DrawnMap, type MapSource } from '#worldmap/files';

/** Gives the map, or what is wrong with its source. */
export function run(source: MapSource): DrawnMap | string {
  try {
    return drawMap(source);
  } catch (error) {
    if (error instanceof MapError) return error.message;
    throw error;
  }
}
