import { amounts, displayName, publicName, timestamp, z } from '#contract';

export const allianceName = publicName(2, 32);

export const permission = z
  .enum(['chat', 'invite', 'kick', 'roles', 'settings', 'treasury', 'war'])
  .meta({ id: 'Permission' });

export const roleFields = {
  name: displayName(1, 32),
  rank: z.int().min(0).max(100).describe('A member acts only on members and roles of a lower rank.'),
  permissions: z.array(permission).max(permission.options.length),
};

const role = z.object({ id: z.string(), ...roleFields }).meta({ id: 'Role' });

export const allianceSummary = z
  .object({
    id: z.uuid(),
    name: z.string(),
    description: z.string(),
    open: z.boolean().describe('Anyone may join without being accepted.'),
    memberCount: z.int(),
    memberCap: z.int(),
  })
  .meta({ id: 'AllianceSummary' });

export const allianceView = allianceSummary
  .extend({
    leaderId: z.uuid().describe('Has every permission, and outranks every role.'),
    roles: z.array(role),
    members: z.array(
      z.object({
        guildId: z.uuid(),
        name: z.string(),
        roleId: z.string(),
        joinedAt: timestamp,
        online: z.boolean().nullable().describe('Has a socket open. Null to those outside the alliance.'),
      }),
    ),
    treasury: amounts.nullable().describe('Null to those outside the alliance.'),
  })
  .meta({ id: 'Alliance' });

export type Permission = z.infer<typeof permission>;
export type AllianceRole = z.infer<typeof role>;
export type AllianceView = z.infer<typeof allianceView>;
