import { LIMITS, operation, optionalReason, publicName, reason, text, uuid, z } from '#contract';
import { getMap, getTerrain, viewWorld } from './worlds.js';
import { mapObject, marchView, objectId, worldView } from './views.js';

export const listAllWorlds = operation({
  name: 'admin.worlds.list',
  summary: 'List the worlds',
  method: 'GET',
  path: '/v1/admin/worlds',
  role: 'viewer',
  input: z.strictObject({}),
  output: z.object({ worlds: z.array(worldView) }),
});

const worldName = publicName(1, 64);
const strength = z.object({ garrison: z.int(), durability: z.int() }).partial().meta({ id: 'Strength' });

export const addWorld = operation({
  name: 'admin.worlds.add',
  summary: 'Add a world',
  method: 'POST',
  path: '/v1/admin/worlds',
  role: 'designer',
  bodyBytes: LIMITS.uploadBytes,
  input: z.strictObject({
    name: worldName,
    file: z
      .string()
      .optional()
      .describe('The text of a TMX, Tiled JSON or Moving AI map. Without it, one is generated.'),
    linkedFiles: z
      .record(text(1, 1024), z.string())
      .optional()
      .describe("The texts of a Tiled map's tilesets and templates, by their paths from the map's folder."),
    blockingProperty: text(1, 128).optional().describe('The bool property that marks what blocks in a Tiled map.'),
    side: z.int().min(64).max(1500).optional().describe('The size of a generated map; by default 1500.'),
    seed: text(1, 128).default('guildhall'),
    reason: optionalReason,
  }),
  output: worldView.extend({ warnings: z.array(z.string()).describe('What of the map could not be read.') }),
  problems: ['name_taken', 'offensive_text'],
});

export const renameWorld = operation({
  name: 'admin.worlds.rename',
  summary: 'Rename a world',
  method: 'PUT',
  path: '/v1/admin/worlds/:worldId/name',
  role: 'designer',
  input: z.strictObject({ worldId: uuid, name: worldName, reason: optionalReason }),
  output: worldView,
  problems: ['not_found', 'name_taken', 'offensive_text'],
});

export const closeWorld = operation({
  name: 'admin.worlds.close',
  summary: 'Close a world',
  description: 'It takes no more commands, and gives every march back to its guild with its load. Homes stay.',
  method: 'POST',
  path: '/v1/admin/worlds/:worldId/close',
  role: 'admin',
  status: 202,
  input: z.strictObject({ worldId: uuid, reason }),
  output: worldView,
  problems: ['not_found', 'invalid_order'],
});

export const reopenWorld = operation({
  ...closeWorld,
  name: 'admin.worlds.reopen',
  summary: 'Open a closed world again',
  description: 'It has the homes and holdings that it had.',
  path: '/v1/admin/worlds/:worldId/reopen',
});

export const removeWorld = operation({
  ...closeWorld,
  name: 'admin.worlds.remove',
  summary: 'Remove a closed world for good',
  description: 'It is listed as `removing` until its last fight has ended and its map is cleared.',
  path: '/v1/admin/worlds/:worldId/remove',
});

export const getPlayerWorlds = operation({
  name: 'admin.worlds.ofPlayer',
  summary: "List a guild's homes and marches",
  method: 'GET',
  path: '/v1/admin/players/:guildId/worlds',
  role: 'viewer',
  input: z.strictObject({ guildId: uuid }),
  output: z.object({
    worlds: z.array(worldView.extend({ home: mapObject, holdings: z.array(mapObject), marches: z.array(marchView) })),
  }),
  problems: ['not_found'],
});

export const getStrengths = operation({
  name: 'admin.worlds.strengths',
  summary: 'Read the full garrison and durability of each kind of building, by the live release',
  description: 'What a level or a built camp leaves out comes from `city` or `camp`.',
  method: 'GET',
  path: '/v1/admin/world-strengths',
  role: 'viewer',
  input: z.strictObject({}),
  output: z.object({
    city: strength,
    cityLevels: z.array(strength),
    pass: strength,
    dock: strength,
    camp: strength,
    builtCamp: strength,
    post: strength,
    tower: strength,
    home: strength,
  }),
});

export const getWorld = operation({
  name: 'admin.worlds.get',
  summary: "Read a world's clock and census",
  method: 'GET',
  path: '/v1/admin/worlds/:worldId',
  role: 'viewer',
  input: z.strictObject({ worldId: uuid }),
  output: z.object({
    now: z.number().describe('Behind the real time while it catches up.'),
    watchers: z.int(),
    counts: z.record(z.string(), z.int()).describe('The rows of its map table, by kind.'),
  }),
  problems: ['not_found'],
});

export const getWorldMap = operation({
  ...getMap,
  name: 'admin.worlds.map',
  path: '/v1/admin/worlds/:worldId/map',
  role: 'viewer',
});

export const getWorldTerrain = operation({
  ...getTerrain,
  name: 'admin.worlds.terrain',
  path: '/v1/admin/worlds/:worldId/terrain',
  role: 'viewer',
});

export const viewWorldObjects = operation({
  ...viewWorld,
  name: 'admin.worlds.view',
  description: 'It gives all of each 16 × 16 cell that the viewport touches.',
  path: '/v1/admin/worlds/:worldId/objects',
  role: 'viewer',
});

export const followWorld = operation({
  name: 'admin.worlds.follow',
  summary: 'Read the whole map, and then what has changed on it',
  method: 'GET',
  path: '/v1/admin/worlds/:worldId/frames',
  role: 'viewer',
  input: z.strictObject({
    worldId: uuid,
    cursor: uuid
      .optional()
      .describe('That of the last reply; good once, for 10 seconds. Otherwise the frame is a snapshot.'),
  }),
  output: z.object({ cursor: z.string(), frame: z.string().describe('A frame as in `docs/world.md`, in base64.') }),
  problems: ['not_found'],
});

export const recallMarch = operation({
  name: 'admin.worlds.recall',
  summary: 'Send a march home, once it has finished any fight',
  method: 'POST',
  path: '/v1/admin/worlds/:worldId/marches/:marchId/recall',
  role: 'support',
  status: 202,
  input: z.strictObject({ worldId: uuid, marchId: objectId, reason }),
  output: z.object({}),
  problems: ['not_found', 'invalid_order'],
});
