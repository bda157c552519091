// The `world` role hosts the actors that this contract's messages go to, and answers the operations that are passed on.
import { amounts, defineContract, z } from '#contract';
import * as forOperators from './operators.js';
import * as sieges from './sieges.js';
import { incomingView, mapObject, marchView, reportView, worldStatus } from './views.js';
import * as worlds from './worlds.js';

export type { IncomingView, MapObjectView, MarchView, ReportView, WarView, WorldStatus, WorldView } from './views.js';

const nothing = z.object({});
const inWorld = z.object({ worldId: z.string() });
const loan = z.object({ ticket: z.string() });
const ofMarch = z.object({ marchId: z.int() });
const raid = z.object({ guildId: z.string(), marchId: z.int(), limit: z.number(), battleId: z.string().optional() });
const vessels = z.object({ vesselIds: z.array(z.string()) });
const plundered = z.object({
  worldId: z.string(),
  guildId: z.string().describe('The raider.'),
  goods: amounts,
  battleId: z.string().nullable().describe('The last fight with its defenders, if there was one.'),
});
const attacked = reportView
  .pick({ worldId: true, battleId: true, marchId: true, x: true, y: true, outcome: true })
  .extend({ guildId: z.string().describe('The attacker.') });
/** A refusal that passes between a guild and a world inside a message or an input. */
const refusal = z.object({ code: z.string(), detail: z.string(), until: z.string().nullish() });
export const moveOutcome = z.object({ ticket: z.string(), home: mapObject.optional(), refusal: refusal.optional() });
const drawnMap = z.object({ width: z.int(), height: z.int(), map: z.base64(), warnings: z.array(z.string()) });

/** The one actor that draws maps. */
export const MAP_DRAWER = { kind: 'mapDrawer', id: '00000000-0000-4000-8000-000000000003' } as const;

/** A guild's name, alliance and rank, as meta knew them when it forwarded a call. */
export interface Standing {
  readonly name: string;
  readonly allianceId?: string | undefined;
  readonly officer: boolean;
}

export type Refusal = z.output<typeof refusal>;

/** Whether the `fairPlay` limits let a guild plunder, as meta knew it when it forwarded an order. */
export interface RaidRights {
  readonly isNewcomer: boolean;
  /** The answer to an order against a home. */
  readonly refusal?: Refusal | undefined;
}

export const worldContract = defineContract({
  name: 'world',
  operations: { ...worlds, ...sieges, ...forOperators },
  messages: {
    enter: { to: 'guild', input: inWorld },
    confirmHome: { to: 'guild', input: inWorld },
    /** Sets vessels aside for a new march. */
    lend: { to: 'guild', input: worlds.sendMarch.input, output: loan.extend({ lentAt: z.number() }) },
    /** Gives a march's vessels back. */
    release: { to: 'guild', input: loan },
    /** What is paid comes as the message's goods. */
    payOut: { to: 'guild', input: z.object({ reason: z.string(), reference: z.string() }) },
    plunder: { to: 'guild', input: raid },
    marchAttacked: { to: 'guild', input: attacked },
    homeRemoved: { to: 'guild', input: nothing },
    /** Sends the cost of a move to the world, and gives the move's ticket. */
    beginMove: { to: 'guild', input: worlds.moveHome.input, output: loan },
    /** The answer to `move`, with the cost as the message's goods. */
    moved: { to: 'guild', input: moveOutcome },
    findMove: { to: 'guild', input: loan, output: moveOutcome },

    /** The vessels of a new march. */
    muster: { to: 'world', input: loan.extend({ team: z.unknown(), demolition: z.array(z.number()) }) },
    /** A march carries a copy that its guild no longer owns. */
    disarmMarch: { to: 'world', input: loan },
    /** A guild's name or alliance may have changed. */
    refreshMember: { to: 'world', input: nothing },
    /** The answer to `plunder`, with what was taken as the message's goods. */
    loot: { to: 'world', input: raid },
    move: { to: 'world', input: loan.extend({ x: z.int(), y: z.int() }) },
    /** For each guild, when its home is due to go, or null if its player is back. */
    absences: { to: 'world', input: z.array(z.object({ guildId: z.string(), dueAt: z.number().nullable() })) },
    recall: { name: 'admin.worlds.recall', to: 'world', input: ofMarch },
    setStatus: { to: 'world', input: z.object({ status: worldStatus }) },
    /** Gives the guild of a march that can be recalled. */
    findMarch: { to: 'world', input: ofMarch, output: z.string(), readOnly: true },
    draw: { to: MAP_DRAWER.kind, input: forOperators.addWorld.input, output: drawnMap, readOnly: true },
  },
  queries: {
    /** The worlds in which a guild has a home. */
    homes: { input: z.object({ guildId: z.uuid() }), output: z.array(z.object({ id: z.string(), name: z.string() })) },
  },
  events: {
    joined: inWorld.describe('The guild has a home in a world.'),
    'march.sent': vessels.extend(inWorld.shape).describe('Vessels have left home for a march.'),
    'march.returned': vessels.describe("A march's vessels are at home again."),
    paid: inWorld
      .extend({ reason: z.string(), goods: amounts })
      .describe('A march or a capture has brought goods home.'),
    'home.plundered': plundered.describe("A raider has taken goods from the guild's home."),
    'home.moved': inWorld.extend({ x: z.int(), y: z.int() }).describe('The guild has moved its home.'),
    'home.removed': inWorld.describe('A home is gone, because its player stayed away or its world was removed.'),
    'march.attacked': attacked.describe("Another guild has fought one of this guild's marches."),
    'plunder.forfeited': inWorld
      .extend({ goods: amounts })
      .describe("A march has brought home more plunder than the day's limit allows, and that part is lost."),
  },
  pushes: {
    'march.returned': vessels,
    'home.plundered': plundered,
    'march.changed': inWorld.extend({ march: marchView }),
    /** A march is coming for something that the guild holds, or its time of arrival has changed. */
    'march.incoming': inWorld.extend({ march: incomingView }),
    /** It is no threat any more. `calledOff` says that it never got there. */
    'march.incomingEnded': inWorld.extend({ marchId: z.int(), calledOff: z.boolean() }),
    report: reportView,
  },
});
