import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { toast, useCatalogue, useGuild, usePluginRead, useRead } from '../../game/index.js';
import { Action, Confirm, Icon, Loading, Power, Sheet } from '../../parts/index.js';
import { Troop } from './troop.js';

function Profile({ guildId }: { guildId: string }) {
  const query = useRead('profiles.get', { guildId });
  const allianceId = usePluginRead('alliances', 'alliances.mine')?.allianceId;
  if (!query.data) return <Loading query={query} />;
  const { level, alliance, power, team } = query.data;
  return (
    <>
      <div className="row">
        <span className="muted grow">
          Level {level} · {alliance?.name ?? 'No alliance'}
        </span>
        <Power value={power} />
      </div>
      {team && <Troop units={team.units} size={96} />}
      {allianceId && !alliance && (
        <Action op="alliances.invite" input={{ allianceId, guildId }} onDone={() => toast('They are invited.')}>
          Invite to the alliance
        </Action>
      )}
    </>
  );
}

function Block({ guildId }: { guildId: string }) {
  const isBlocked = useRead('blocks.list', {}).data?.blocks.some((block) => block.guildId === guildId);
  return (
    <Action
      size="small"
      op={isBlocked ? 'blocks.remove' : 'blocks.add'}
      input={{ guildId }}
      onDone={() => toast(isBlocked ? 'They are unblocked.' : 'They are blocked.')}
    >
      {isBlocked ? 'Unblock' : 'Block'}
    </Action>
  );
}

/** Another guild's name, which opens its profile. The children are further buttons of that sheet. */
export function GuildName({ guildId, name, children }: { guildId: string; name: string; children?: ReactNode }) {
  const catalogue = useCatalogue();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  if (guildId === useGuild().id || !name) return <b>{name || 'A guild that is gone'}</b>;
  return (
    <>
      <button type="button" className="guild-name" onClick={() => setOpen(true)}>
        {name}
      </button>
      {isOpen && (
        <Sheet title={name} onClose={close}>
          {catalogue.hasPlugin('profiles') && <Profile guildId={guildId} />}
          <div className="row wrap">
            {catalogue.hasPlugin('chat') && (
              <Link
                className="button gold small"
                href={`/chat?${new URLSearchParams({ channel: `direct:${guildId}` })}`}
                onClick={close}
              >
                <Icon name="chat" /> Message
              </Link>
            )}
            {children}
            {catalogue.hasPlugin('friends') && <Block guildId={guildId} />}
            {catalogue.hasPlugin('moderation') && (
              <Confirm
                label="Report guild"
                op="reports.guild"
                input={{ guildId }}
                onDone={() => toast('Thank you. A moderator will look at it.')}
              >
                A moderator will look at this guild and its name.
              </Confirm>
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}
