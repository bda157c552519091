// The `world` role hosts the actors that this contract's messages go to, and answers the operations that are passed on.
import { amounts, defineContract, z } from '#contract';
import * as forOperators from './operators.js';
import * as sieges from './sieges.js';
import { marchView, reportView } from './views.js';
import * as worlds from './worlds.js';

export type { MapObjectView, MarchView, ReportView, WarView } from './views.js';

const nothing = z.object({});
const inWorld = z.object({ worldId: z.string() });
const loan = z.object({ ticket: z.string() });
const ofMarch = z.object({ marchId: z.int() });
const raid = z.object({ guildId: z.string(), marchId: z.int(), limit: z.number() });
const vessels = z.object({ vesselIds: z.array(z.string()) });
const plundered = z.object({ worldId: z.string(), guildId: z.string().describe('The raider.'), goods: amounts });
const drawnMap = z.object({ width: z.int(), height: z.int(), map: z.base64(), warnings: z.array(z.string()) });

/** The one actor that draws maps. */
export const MAP_DRAWER = { kind: 'mapDrawer', id: '00000000-0000-4000-8000-000000000003' } as const;

/** A guild's name, alliance and rank, as meta knew them when it forwarded a call. */
export interface Standing {
  readonly name: string;
  readonly allianceId?: string | undefined;
  readonly officer: boolean;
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

    /** The vessels of a new march. */
    muster: { to: 'world', input: loan.extend({ team: z.unknown(), demolition: z.array(z.number()) }) },
    /** A march carries a copy that its guild no longer owns. */
    disarmMarch: { to: 'world', input: loan },
    /** A guild's name or alliance may have changed. */
    refreshMember: { to: 'world', input: nothing },
    /** The answer to `plunder`, with what was taken as the message's goods. */
    loot: { to: 'world', input: raid },
    recall: { name: 'admin.worlds.recall', to: 'world', input: ofMarch },
    /** Gives a march's guild. */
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
  },
  pushes: {
    'march.returned': vessels,
    'home.plundered': plundered,
    'march.changed': inWorld.extend({ march: marchView }),
    report: reportView,
  },
});
