// Runs in a worker thread, with its own copy of the terrain and the gates.
import { workerData } from 'piscina';
import { type Path, Pathfinder, type RouteRequest } from '#worldmap';
import { unpackMap } from '#worldmap/files';

const pathfinder = new Pathfinder(unpackMap(workerData as Uint8Array));

/** The rules have already checked that each destination is reachable. */
export const run = (requests: RouteRequest[]): Path[] =>
  requests.map(({ from, to, closed }) => pathfinder.find(from, to, new Set(closed))!);
