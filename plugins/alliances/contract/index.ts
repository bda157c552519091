import { amounts, defineContract, forObservers, uuid, z } from '#contract';
import * as alliances from './alliances.js';
import * as bans from './bans.js';
import * as members from './members.js';
import * as forOperators from './operators.js';
import { permission } from './views.js';

export type { AllianceRole, AllianceView, Permission } from './views.js';

const ofGuild = z.object({ guildId: uuid });
const ofAlliances = z.object({ allianceIds: z.array(z.string()) });

/** What has become of a guild's place in an alliance. */
const change = z.object({
  allianceId: z.string(),
  status: z.enum(['invited', 'member', 'declined', 'left', 'kicked']),
});

const causedChange = change.extend({
  byGuildId: z.string().optional().describe('The guild that did this, if it was another.'),
});

export const alliancesContract = defineContract({
  name: 'alliances',
  operations: { ...alliances, ...members, ...bans, ...forOperators },
  messages: {
    changed: { name: 'alliance.changed', to: 'guild', input: causedChange },
    donation: { name: 'alliance.donation', to: 'alliance', input: z.object({}) },
    /** Goods from the treasury. The guild refuses those that pass its daily limit. */
    payout: { name: 'alliance.payout', to: 'guild', input: z.object({ reason: z.string() }) },
    /** A guild that no longer exists gives up its seat or its request, and its bans. */
    guildGone: { name: 'alliance.guildGone', to: 'alliance', input: z.object({}) },
    /** Null for a guild that is not a member. */
    permissionsOf: { to: 'alliance', input: ofGuild, output: z.array(permission).nullable(), readOnly: true },
  },
  queries: {
    /** Null for a guild that is in no alliance. */
    membership: {
      input: ofGuild,
      output: z.object({ allianceId: z.string(), permissions: z.array(permission) }).nullable(),
    },
    /** The alliance of each of these guilds that is in one. */
    alliancesOf: {
      input: z.object({ guildIds: z.array(uuid) }),
      output: z.array(z.object({ guildId: z.string(), id: z.string(), name: z.string() })),
    },
    /** The members of a guild's alliance, itself included. */
    allies: { input: ofGuild, output: z.array(z.string()) },
    /** The members of these alliances, at one moment. */
    members: { input: ofAlliances, output: z.array(z.object({ allianceId: z.string(), guildId: z.string() })) },
    /** By id. An alliance that has ended is among them, and says so. */
    names: {
      input: ofAlliances,
      output: z.map(z.string(), z.object({ name: z.string(), description: z.string(), hasEnded: z.boolean() })),
    },
  },
  facts: {
    in_alliance: { description: 'Whether it is in an alliance.', type: 'boolean' },
    alliance_id: { description: "Its alliance's id, or empty text.", type: 'string' },
  },
  events: {
    'alliance.founded': z
      .object({ allianceId: z.string(), name: z.string() })
      .describe('The guild has founded an alliance.'),
    'alliance.changed': causedChange.describe('The guild was invited, admitted, declined or kicked, or it has left.'),
    'alliance.donated': z.object({ allianceId: z.string(), amounts }).describe('The guild has sent a donation.'),
    'alliance.ended': forObservers(z.object({}).describe("An alliance's last member has left.")),
  },
  pushes: {
    'alliance.changed': change,
    /** To members who may accept it. */
    'alliance.application': z.object({ allianceId: z.string(), guildId: z.string() }),
  },
});
