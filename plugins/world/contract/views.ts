import { amounts, z } from '#contract';

export const objectId = z.int().min(1).max(2_147_483_647);
const time = z.number().describe('Milliseconds since 1970.');
const point = z.object({ x: z.int(), y: z.int() }).meta({ id: 'Point' });

const exactPlace = z.object({ x: z.number(), y: z.number() }).meta({ id: 'ExactPlace' });

export const worldStatus = z.enum(['open', 'closed', 'removing']).meta({ id: 'WorldStatus' });

export const worldView = z
  .object({ id: z.uuid(), name: z.string(), width: z.int(), height: z.int(), status: worldStatus })
  .meta({ id: 'World' });

export const mapObject = z
  .object({
    id: z.int(),
    kind: z.enum(['city', 'pass', 'dock', 'camp', 'war', 'post', 'tower', 'home', 'node', 'monster', 'march']),
    x: z.int(),
    y: z.int(),
    name: z
      .string()
      .optional()
      .describe("A home's guild, a node's or monster's id in the pack, or a building's region."),
    guildId: z.uuid().optional(),
    allianceId: z.uuid().optional(),
    garrison: z.int().optional(),
    durability: z.int().optional(),
    amount: z.int().optional().describe('What a node still holds.'),
    shieldUntil: time.optional(),
    built: z.boolean().optional().describe('Of a camp.'),
    cityId: z.int().optional().describe('Of a camp or a war.'),
    phase: z.string().optional(),
    startAt: time.optional(),
    endAt: time.optional(),
    state: z.int().optional(),
    vessels: z.int().optional().describe('How many of a march still stand.'),
    exactPlace: exactPlace.optional().describe('Where a march is, in fractions of tiles.'),
    path: z.array(point).optional().describe('The turning points of a march under way.'),
    departAt: time.optional(),
    tileMs: z.int().optional(),
  })
  .meta({ id: 'MapObject' });

export const marchView = z
  .object({
    id: z.int(),
    state: z.int().describe('The code of `stateName`.'),
    stateName: z.string(),
    order: z.object({ type: z.string(), x: z.int(), y: z.int() }).nullable(),
    x: z.int(),
    y: z.int(),
    exactPlace: exactPlace.describe('Where it is, in fractions of tiles.'),
    path: z.array(point).describe('Its turning points. It has one while the march stands, or waits for its route.'),
    departAt: time.nullable(),
    arriveAt: time.nullable(),
    dueAt: time.nullable().describe('When its present work ends.'),
    baseId: z.int().nullable().describe('The post or camp to which it falls back.'),
    load: amounts,
    vessels: z.array(z.object({ vesselId: z.string(), health: z.number(), demolition: z.number() })),
  })
  .meta({ id: 'March' });

export const incomingView = z
  .object({
    marchId: z.int(),
    guildId: z.uuid().describe('The attacker.'),
    order: z.string().describe('`plunder`, `siege` or `occupy`.'),
    target: point.extend({ id: z.int(), kind: z.string() }).describe("The guild's home, or a tower or node of its."),
    arriveAt: time.nullable().describe('Null while it is held up on the way. In the past once it is there.'),
  })
  .meta({ id: 'IncomingMarch' });

export const warView = z
  .object({
    id: z.int(),
    cityId: z.int(),
    campId: z.int(),
    allianceId: z.uuid(),
    phase: z.enum(['declared', 'siege', 'won', 'failed']),
    startAt: time,
    endAt: time,
    failure: z.enum(['time', 'camp_lost', 'outdone']).nullable(),
    cooldownUntil: time.nullable(),
    merits: z.array(z.object({ marchId: z.int(), guildId: z.uuid(), kills: z.int(), demolition: z.int() })),
  })
  .meta({ id: 'War' });

export const reportView = z
  .object({
    battleId: z.uuid(),
    replay: z.string().nullable().describe('The route of its event log.'),
    worldId: z.uuid(),
    at: time,
    x: z.int(),
    y: z.int(),
    marchId: z.int(),
    side: z.enum(['a', 'b']),
    against: z.enum(['march', 'tile_guard', 'garrison', 'durability_guard']),
    enemyGuildId: z.uuid().nullable(),
    outcome: z.enum(['won', 'lost', 'draw', 'void']),
    health: z.array(z.number()).describe("The share of health left to each of the march's vessels."),
  })
  .meta({ id: 'Report' });

export type WorldStatus = z.infer<typeof worldStatus>;
export type WorldView = z.infer<typeof worldView>;
export type MapObjectView = z.infer<typeof mapObject>;
export type MarchView = z.infer<typeof marchView>;
export type IncomingView = z.infer<typeof incomingView>;
export type WarView = z.infer<typeof warView>;
export type ReportView = z.infer<typeof reportView>;
