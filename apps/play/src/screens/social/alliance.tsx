import type { Output } from '#client';
import { useChange, useGuild, useRead } from '../../game/index.js';
import { Action, Art, Confirm, Loading } from '../../parts/index.js';
import { Hero } from '../common/hero.js';
import { GuildName } from '../common/profile.js';
import { FindAlliance } from './find-alliance.js';
import { Transfer, Treasury } from './treasury.js';

type AllianceView = Output<'alliances.get'>;
type Permission = AllianceView['roles'][number]['permissions'][number];

/** The leader outranks everyone, and may do everything. */
function authorityOf({ leaderId, members, roles }: AllianceView, guildId: string) {
  const role = roles.find(({ id }) => id === members.find((member) => member.guildId === guildId)?.roleId);
  const isLeader = guildId === leaderId;
  return {
    isLeader,
    title: isLeader ? 'Leader' : role?.name,
    rank: isLeader ? Infinity : (role?.rank ?? 0),
    may: (permission: Permission) => isLeader || !!role?.permissions.includes(permission),
  };
}

function Member({
  alliance,
  member: { guildId, name, roleId, online },
}: {
  alliance: AllianceView;
  member: AllianceView['members'][number];
}) {
  const { change, isBusy } = useChange();
  const [mine, theirs] = [authorityOf(alliance, useGuild().id), authorityOf(alliance, guildId)];
  const input = { allianceId: alliance.id, guildId };
  const isAbove = mine.rank > theirs.rank;
  return (
    <li className="row">
      <span className={online ? 'presence online' : 'presence'} role="img" aria-label={online ? 'Online' : 'Away'} />
      <span className="grow">
        <GuildName guildId={guildId} name={name}>
          {isAbove && mine.may('roles') && (
            <select
              aria-label="Role"
              value={roleId}
              disabled={isBusy}
              onChange={(event) => void change('alliances.assignRole', { ...input, roleId: event.target.value })}
            >
              {alliance.roles
                .filter(({ rank }) => rank < mine.rank)
                .map((role) => (
                  <option key={role.id} value={role.id}>
                    {role.name}
                  </option>
                ))}
            </select>
          )}
          {mine.may('treasury') && <Transfer {...input} />}
          {mine.isLeader && (
            <Confirm label="Make leader" op="alliances.passLeadership" input={input}>
              {name} will lead the alliance in your place.
            </Confirm>
          )}
          {isAbove && mine.may('kick') && (
            <Confirm label="Remove" op="alliances.kick" input={input}>
              {name} will have to leave the alliance.
            </Confirm>
          )}
        </GuildName>
      </span>
      <small className={theirs.isLeader ? 'highlight' : 'muted'}>{theirs.title}</small>
    </li>
  );
}

function Applications({ allianceId }: { allianceId: string }) {
  const requests = useRead('alliances.requests', { allianceId }).data?.requests;
  return requests
    ?.filter(({ kind }) => kind === 'application')
    .map(({ guildId, name }) => (
      <div key={guildId} className="card row unread">
        <span className="grow">
          <GuildName guildId={guildId} name={name} /> asks to join.
        </span>
        <Action size="small" op="alliances.dropRequest" input={{ allianceId, guildId }}>
          Decline
        </Action>
        <Action tone="green" size="small" op="alliances.invite" input={{ allianceId, guildId }}>
          Accept
        </Action>
      </div>
    ));
}

function OwnAlliance({ allianceId }: { allianceId: string }) {
  const guild = useGuild();
  const query = useRead('alliances.get', { allianceId });
  if (!query.data) return <Loading query={query} />;
  const alliance = query.data;
  const { may } = authorityOf(alliance, guild.id);
  return (
    <div className="page">
      <Hero title={alliance.name} text={alliance.description} seed={allianceId}>
        <Art asset={`alliance:banner-${allianceId}`} size={88} />
      </Hero>
      <div className="columns">
        <section className="stack">
          <h2>
            Members{' '}
            <span className="muted">
              {alliance.memberCount}/{alliance.memberCap}
            </span>
          </h2>
          {may('invite') && <Applications allianceId={allianceId} />}
          <ul className="card ranking">
            {alliance.members.map((member) => (
              <Member key={member.guildId} alliance={alliance} member={member} />
            ))}
          </ul>
        </section>
        <section className="stack">
          <h2>Treasury</h2>
          <Treasury allianceId={allianceId} holdings={alliance.treasury} />
          {may('settings') && (
            <div className="card row spread">
              {alliance.open ? 'Anyone may join.' : 'Guilds must apply.'}
              <Action size="small" op="alliances.update" input={{ allianceId, open: !alliance.open }}>
                {alliance.open ? 'Ask to apply' : 'Open to all'}
              </Action>
            </div>
          )}
          <Confirm label="Leave the alliance" op="alliances.leave" input={{ allianceId }}>
            {alliance.memberCount > 1
              ? 'You lose its chat and its raids.'
              : 'You are its last member, so it ends, and you take the treasury.'}
          </Confirm>
        </section>
      </div>
    </div>
  );
}

export function Alliance() {
  const query = useRead('alliances.mine', {});
  if (!query.data) return <Loading query={query} />;
  const { allianceId, requests } = query.data;
  return allianceId ? <OwnAlliance allianceId={allianceId} /> : <FindAlliance requests={requests} />;
}
