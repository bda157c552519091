import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { WorldMap } from '#worldmap';

export const packMap = (map: WorldMap) =>
  deflateRawSync(JSON.stringify({ ...map, open: Buffer.from(map.open).toString('base64') }));

export function unpackMap(bytes: Uint8Array): WorldMap {
  const map = JSON.parse(inflateRawSync(bytes).toString()) as Omit<WorldMap, 'open'> & { open: string };
  return { ...map, open: new Uint8Array(Buffer.from(map.open, 'base64')) };
}
