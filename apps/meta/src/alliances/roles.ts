import { type AllianceRole, api, LIMITS, Problem } from '#protocol';
import { requireRoom } from '../roster/inventory.js';
import { withId, withoutId } from '../rules/collections.js';
import { authorise, type Authority, authorityOf, memberOf, requireAbove } from './authority.js';
import { command, type Draft, type Handler } from './draft.js';
import { BASE_ROLE } from './state.js';

const findRole = ({ document }: Draft, roleId: string) => document.roles.find(({ id }) => id === roleId);

function roleOf(draft: Draft, roleId: string): AllianceRole {
  const role = findRole(draft, roleId);
  if (!role) throw new Problem('not_found', `The alliance has no role "${roleId}".`);
  return role;
}

/** Nobody hands out more than they have. */
function requireWithin(authority: Authority, role: Authority): void {
  requireAbove(authority, role);
  const lacking = role.permissions.find((needed) => !authority.permissions.includes(needed));
  if (lacking) throw new Problem('forbidden', `Only a member with "${lacking}" may give it to others.`);
}

export const roles: Handler[] = [
  command(api.putRole, (draft, { roleId, name, rank, permissions }) => {
    const authority = authorise(draft, 'roles');
    const role = { id: roleId, name, rank, permissions: [...new Set(permissions)] };
    requireAbove(authority, findRole(draft, roleId));
    requireWithin(authority, role);
    const roles = withId(draft.document.roles, role);
    requireRoom(roles.length, LIMITS.allianceRoles, 'roles');
    draft.update({ roles });
    return {};
  }),

  command(api.deleteRole, (draft, { roleId }) => {
    requireAbove(authorise(draft, 'roles'), roleOf(draft, roleId));
    if (roleId === BASE_ROLE) throw new Problem('forbidden', `New members need the role "${BASE_ROLE}".`);
    for (const [guildId, member] of draft.state.members) {
      if (member.roleId === roleId) draft.setMember(guildId, { ...member, roleId: BASE_ROLE });
    }
    draft.update({ roles: withoutId(draft.document.roles, roleId) });
    return {};
  }),

  command(api.assignRole, (draft, { guildId, roleId }) => {
    const authority = authorise(draft, 'roles');
    const member = memberOf(draft, guildId);
    requireAbove(authority, authorityOf(draft.state, guildId));
    requireWithin(authority, roleOf(draft, roleId));
    draft.setMember(guildId, { ...member, roleId });
    return {};
  }),
];
