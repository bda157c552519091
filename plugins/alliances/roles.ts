import { LIMITS } from '#contract';
import { isBlank, Problem, requireRoom, tidyText, withId, withLookup, withoutId } from '#server';
import { authorise, type Authority, authorityOf, memberOf, refuseMutedSender, requireAbove } from './authority.js';
import { setMember } from './rows.js';
import { type Alliance, BASE_ROLE, type Operations } from './state.js';

const findRole = ({ state }: Pick<Alliance, 'state'>, roleId: string) => state.roles.find(({ id }) => id === roleId);

function roleOf(alliance: Alliance, roleId: string) {
  const role = findRole(alliance, roleId);
  if (!role) throw new Problem('not_found', `The alliance has no role "${roleId}".`);
  return role;
}

/** A member may grant only permissions that they have themselves. */
function requireWithin(authority: Authority, role: Authority): void {
  requireAbove(authority, role);
  const lacking = role.permissions.find((needed) => !authority.permissions.includes(needed));
  if (lacking) throw new Problem('forbidden', `Only a member with "${lacking}" may give it to others.`);
}

export const roles: Operations = {
  putRole: withLookup(
    async (alliance, { roleId, name }) => {
      authorise(alliance, 'roles');
      if (findRole(alliance, roleId)?.name !== name) await refuseMutedSender(alliance);
    },
    (alliance, { roleId, name, rank, permissions }) => {
      const authority = authorise(alliance, 'roles');
      if (isBlank(name)) throw new Problem('invalid_input', 'name: must not be blank');
      alliance.textFilter.require(name, 'name');
      // Members see the id too. That of a role which exists has to stay usable.
      if (!findRole(alliance, roleId)) alliance.textFilter.require(roleId, 'roleId');
      const role = { id: roleId, name: tidyText(name), rank, permissions: [...new Set(permissions)] };
      requireAbove(authority, findRole(alliance, roleId));
      requireWithin(authority, role);
      const roles = withId(alliance.state.roles, role);
      requireRoom(roles.length, LIMITS.allianceRoles, 'roles');
      alliance.set({ roles });
      return {};
    },
  ),

  deleteRole(alliance, { roleId }) {
    requireAbove(authorise(alliance, 'roles'), roleOf(alliance, roleId));
    if (roleId === BASE_ROLE) throw new Problem('forbidden', `New members need the role "${BASE_ROLE}".`);
    for (const [guildId, member] of alliance.cache.members) {
      if (member.roleId === roleId) setMember(alliance, guildId, { ...member, roleId: BASE_ROLE });
    }
    alliance.set({ roles: withoutId(alliance.state.roles, roleId) });
    return {};
  },

  assignRole(alliance, { guildId, roleId }) {
    const authority = authorise(alliance, 'roles');
    const member = memberOf(alliance, guildId);
    requireAbove(authority, authorityOf(alliance, guildId));
    requireWithin(authority, roleOf(alliance, roleId));
    setMember(alliance, guildId, { ...member, roleId });
    return {};
  },
};
