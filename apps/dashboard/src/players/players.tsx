import { Badge, Text } from '@mantine/core';
import { admin } from '#protocol/admin';
import { usePlugins } from '../api.js';
import { number, short } from '../format.js';
import { Page, Panel, UserText, ToPlayer, When } from '../parts/layout.js';
import { PagedTable, useSearchBox } from '../parts/table.js';
import { MailSegment } from './mail-segment.js';
import { MailEveryone } from './mail.js';
import { LiftBan } from './sanctions.js';

export const Online = ({ online }: { online: boolean | null }) =>
  online && (
    <Badge variant="dot" size="sm" miw="max-content" color="teal">
      online
    </Badge>
  );

export const Id = ({ id }: { id: string }) => (
  <Text span size="xs" c="dimmed" ff="monospace">
    {id}
  </Text>
);

export function Players() {
  const [search, box] = useSearchBox('search', 'Search by any word of a name, or by id');
  const hasArena = usePlugins().data?.some(({ name }) => name === 'arena');
  return (
    <Page
      title="Players"
      note={box}
      actions={
        <>
          <MailSegment />
          <MailEveryone />
        </>
      }
    >
      <Panel title={search ? 'Matches' : 'Newest first'}>
        <PagedTable
          operation={admin.searchPlayers}
          input={{ search }}
          empty={search ? 'No guild matches.' : 'Nobody has signed in yet. "guildhall start --demo" sets bots to play.'}
          columns={{
            Guild: ({ id, name }) => <ToPlayer id={id} name={name} />,
            '(Presence)': Online,
            'Gold#': ({ gold }) => number(gold),
            ...(hasArena && { 'Rating#': ({ rating }) => rating ?? '–' }),
            Founded: ({ createdAt }) => <When at={createdAt} />,
            Id: ({ id }) => <Id id={short(id)} />,
          }}
        />
      </Panel>
    </Page>
  );
}

export const Bans = () => (
  <Page title="Bans">
    <Panel title="In force" note="Ban a guild from its own page.">
      <PagedTable
        operation={admin.listBans}
        input={{}}
        empty="Nobody is banned."
        columns={{
          Guild: ({ guildId, name }) => <ToPlayer id={guildId} name={name} />,
          Reason: ({ reason }) => <UserText>{reason}</UserText>,
          Since: ({ at }) => <When at={at} />,
          Until: ({ until }) => (until ? <When at={until} /> : 'for good'),
          '(Actions)': ({ guildId, name, at }) => <LiftBan guildId={guildId} name={name} at={at} />,
        }}
      />
    </Panel>
  </Page>
);
