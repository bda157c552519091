import { amounts, coordinate, lineup, operation, orderType, pageSize, uuid, viewport, z } from '#contract';
import { incomingView, mapObject, marchView, objectId, reportView, worldView } from './views.js';

const order = {
  order: orderType,
  x: coordinate.optional(),
  y: coordinate.optional(),
  range: z.int().min(0).max(5).optional().describe('For `garrison`: how many tiles around it the march guards.'),
  role: z.enum(['main', 'demolition']).optional().describe('For `rally`: where the march deploys.'),
};
const ORDER_PROBLEMS = [
  'not_found',
  'blocked_tile',
  'unreachable',
  'invalid_order',
  'forbidden',
  'shielded',
  'locked',
  'daily_limit',
] as const;

const region = z.object({ name: z.string(), polygon: z.array(z.array(z.number())) }).meta({ id: 'Region' });
const terrainKind = z
  .enum(['plain', 'road', 'sand', 'swamp', 'mountain', 'forest', 'water', 'wall', 'pass', 'dock'])
  .meta({ id: 'TerrainKind' });
const citySite = z
  .object({
    x: z.int(),
    y: z.int(),
    level: z.int().optional(),
    walls: z.int().describe('How many tiles they reach from the centre.'),
  })
  .meta({ id: 'CitySite' });

export const listWorlds = operation({
  name: 'worlds.list',
  summary: 'List the worlds, oldest first',
  description: 'A closed world is listed only for the guilds that have a home there.',
  method: 'GET',
  path: '/v1/worlds',
  bootstrap: true,
  input: z.strictObject({}),
  output: z.object({
    worlds: z.array(worldView.extend({ joined: z.boolean() })),
    moveCost: amounts.describe('What it costs to move a home.'),
  }),
});

export const getMap = operation({
  name: 'worlds.map',
  summary: 'Read which tiles of a world are blocked',
  method: 'GET',
  path: '/v1/worlds/:worldId/map',
  immutable: true,
  input: z.strictObject({ worldId: uuid }),
  output: z.object({
    width: z.int(),
    height: z.int(),
    runs: z.array(z.int()).describe('Row after row, the lengths of open and blocked stretches in turn, open first.'),
    regions: z.array(region),
    gates: z.array(z.object({ kind: z.enum(['pass', 'dock']), tiles: z.array(z.object({ x: z.int(), y: z.int() })) })),
  }),
  problems: ['not_found'],
});

export const getTerrain = operation({
  name: 'worlds.terrain',
  summary: "Read the kind of each of a world's tiles",
  method: 'GET',
  path: '/v1/worlds/:worldId/terrain',
  immutable: true,
  cost: 10,
  input: z.strictObject({ worldId: uuid }),
  output: z
    .object({
      width: z.int(),
      height: z.int(),
      kinds: z.array(terrainKind),
      runs: z.array(z.int()).describe('Row after row, pairs of an index in `kinds` and a number of tiles.'),
      regions: z.array(region),
      cities: z.array(citySite),
    })
    .meta({ id: 'Terrain' }),
  problems: ['not_found'],
});

export const viewWorld = operation({
  name: 'worlds.view',
  summary: 'Read what lies in a viewport, once',
  description:
    'It gives all of each 16 × 16 cell that the viewport touches. To follow it, send `worlds.watch` on a socket.',
  method: 'GET',
  path: '/v1/worlds/:worldId/objects',
  cost: 4,
  input: z.strictObject({ worldId: uuid, ...viewport }),
  output: z.object({ now: z.number(), objects: z.array(mapObject) }),
  problems: ['not_found'],
});

export const joinWorld = operation({
  name: 'worlds.join',
  summary: 'Get a home in a world',
  description: 'It lies on the free tile nearest to `x` and `y`, or anywhere. A guild that has a home keeps it.',
  method: 'POST',
  path: '/v1/worlds/:worldId/home',
  cost: 10,
  input: z.strictObject({ worldId: uuid, x: coordinate.optional(), y: coordinate.optional() }),
  output: mapObject,
  problems: ['not_found', 'no_room', 'forbidden'],
});

export const getHome = operation({
  name: 'worlds.home',
  summary: "Read the guild's home, marches and holdings, and the marches that are coming for them",
  method: 'GET',
  path: '/v1/worlds/:worldId/home',
  input: z.strictObject({ worldId: uuid }),
  output: z.object({
    now: z.number(),
    home: mapObject,
    marches: z.array(marchView),
    holdings: z.array(mapObject),
    incoming: z.array(incomingView),
    nextMoveAt: z.number().nullable().describe('When the home may move again. Null if it need not wait.'),
  }),
  problems: ['not_found'],
});

export const moveHome = operation({
  name: 'worlds.moveHome',
  summary: "Move the guild's home to a free tile",
  description: 'The guild must have no march, and none may be coming for the home. A refused move costs nothing.',
  method: 'POST',
  path: '/v1/worlds/:worldId/home/moves',
  cost: 20,
  input: z.strictObject({ worldId: uuid, x: coordinate, y: coordinate }),
  output: mapObject,
  problems: ['not_found', 'insufficient_holdings', 'locked', 'in_use', 'blocked_tile', 'unreachable', 'forbidden'],
});

export const sendMarch = operation({
  name: 'marches.send',
  summary: 'Send vessels out from home',
  description: 'They are away until the push `march.returned`. The route follows in the push `march.changed`.',
  method: 'POST',
  path: '/v1/worlds/:worldId/marches',
  cost: 10,
  input: z.strictObject({
    worldId: uuid,
    lineup: lineup.optional().describe('By default the current lineup.'),
    ...order,
  }),
  output: marchView,
  problems: [...ORDER_PROBLEMS, 'lineup_not_ready', 'in_use', 'no_room', 'retired'],
});

export const orderMarch = operation({
  name: 'marches.order',
  summary: 'Give a march a new order',
  method: 'POST',
  path: '/v1/worlds/:worldId/marches/:marchId/orders',
  cost: 10,
  input: z.strictObject({ worldId: uuid, marchId: objectId, ...order }),
  output: marchView,
  problems: [...ORDER_PROBLEMS, 'not_your_march', 'march_busy'],
});

export const listReports = operation({
  name: 'worlds.reports',
  summary: "List the reports of the guild's fights, newest first",
  method: 'GET',
  path: '/v1/worlds/:worldId/reports',
  cost: 4,
  input: z.strictObject({ worldId: uuid, before: uuid.optional(), limit: pageSize }),
  output: z.object({ reports: z.array(reportView), next: z.uuid().nullable() }),
});
