import { coordinate, operation, uuid, z } from '#contract';
import { mapObject, objectId, warView } from './views.js';

const MAX_FRIENDS = 50;

export const raiseBuilding = operation({
  name: 'worlds.build',
  summary: "Build a guild's tower, or an alliance's post",
  description: 'A post needs the permission `war`.',
  method: 'POST',
  path: '/v1/worlds/:worldId/buildings',
  cost: 6,
  input: z.strictObject({ worldId: uuid, kind: z.enum(['tower', 'post']), x: coordinate, y: coordinate }),
  output: mapObject,
  problems: ['not_found', 'forbidden', 'blocked_tile', 'no_room'],
});

export const abandonBuilding = operation({
  name: 'worlds.abandon',
  summary: 'Give up a building',
  description: "An alliance's building needs the permission `war`.",
  method: 'DELETE',
  path: '/v1/worlds/:worldId/buildings/:buildingId',
  input: z.strictObject({ worldId: uuid, buildingId: objectId }),
  output: z.object({}),
  problems: ['not_found', 'forbidden'],
});

export const buildCamp = operation({
  name: 'wars.buildCamp',
  summary: 'Begin to build a captured camp',
  description: 'Needs the permission `war`.',
  method: 'POST',
  path: '/v1/worlds/:worldId/camps',
  cost: 6,
  input: z.strictObject({ worldId: uuid, campId: objectId }),
  output: mapObject,
  problems: ['not_found', 'forbidden', 'invalid_order', 'no_room'],
});

export const declareWar = operation({
  name: 'wars.declare',
  summary: 'Declare war on a city',
  description: 'Needs the permission `war`, and a built camp at the city.',
  method: 'POST',
  path: '/v1/worlds/:worldId/wars',
  input: z.strictObject({
    worldId: uuid,
    cityId: objectId,
    startAt: z.int().min(0).optional().describe('In milliseconds since 1970; by default as soon as the pack allows.'),
  }),
  output: warView,
  problems: ['not_found', 'forbidden', 'invalid_order'],
});

export const setFriends = operation({
  name: 'worlds.setFriends',
  summary: "Name the alliances that may use this alliance's passes",
  description: 'Needs the permission `war`. Alliances that name each other do not fight.',
  method: 'PUT',
  path: '/v1/worlds/:worldId/friends',
  input: z.strictObject({ worldId: uuid, allianceIds: z.array(uuid).max(MAX_FRIENDS) }),
  output: z.object({}),
  problems: ['not_found', 'forbidden'],
});

export const getAllianceHoldings = operation({
  name: 'worlds.alliance',
  summary: "Read an alliance's holdings, friends and wars",
  method: 'GET',
  path: '/v1/worlds/:worldId/alliances/:allianceId',
  input: z.strictObject({ worldId: uuid, allianceId: uuid }),
  output: z.object({ holdings: z.array(mapObject), friends: z.array(z.uuid()), wars: z.array(warView) }),
  problems: ['not_found'],
});

export const listCities = operation({
  name: 'worlds.cities',
  summary: 'List the cities, and the ranking of first captures',
  method: 'GET',
  path: '/v1/worlds/:worldId/cities',
  input: z.strictObject({ worldId: uuid }),
  output: z.object({
    cities: z.array(
      mapObject.extend({
        level: z.int().optional().describe('From 1 up, in a world that was drawn with levels.'),
        plan: z
          .object({ walls: z.int(), mainLine: z.int(), demolitionLine: z.int(), camps: z.int(), lineLength: z.int() })
          .describe('How far from its centre each part lies, and how many tiles a line has.'),
      }),
    ),
    ranking: z.array(z.object({ cityId: z.int(), allianceId: z.uuid(), guildId: z.uuid(), at: z.number() })),
  }),
  problems: ['not_found'],
});
