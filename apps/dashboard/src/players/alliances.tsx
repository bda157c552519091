import { SimpleGrid, Text } from '@mantine/core';
import { alliancesContract, chatContract } from '#plugins/contracts';
import { useGameHas, useMay, useRead } from '../api.js';
import { useAssets } from '../parts/assets.js';
import { Figure, Loaded, Page, Panel, To, ToPlayer, When } from '../parts/layout.js';
import { DataTable, PagedTable, useSearchBox } from '../parts/table.js';
import { Ledger } from './ledger.js';
import { Id, Online } from './players.js';

export function Alliances() {
  const [search, box] = useSearchBox('search', 'Search by any word of a name, or by id');
  return (
    <Page title="Alliances" note={box}>
      <Panel title={search ? 'Matches' : 'By name'}>
        <PagedTable
          operation={alliancesContract.operations.findAlliances}
          input={{ search }}
          empty={search ? 'No alliance matches.' : 'No alliance has been founded.'}
          columns={{
            Alliance: ({ id, name }) => <To href={`/alliances/${id}`}>{name}</To>,
            'Members#': ({ memberCount, memberCap }) => `${memberCount} of ${memberCap}`,
            Joining: ({ open }) => (open ? 'open' : 'by application'),
            Description: ({ description }) => (
              <Text inherit truncate maw={420}>
                {description}
              </Text>
            ),
          }}
        />
      </Panel>
    </Page>
  );
}

const Chat = ({ allianceId }: { allianceId: string }) => (
  <Panel title="Chat">
    <PagedTable
      operation={chatContract.operations.inspectChat}
      input={{ allianceId }}
      empty="Nobody has said anything."
      columns={{
        When: ({ at }) => <When at={at} />,
        Guild: ({ guildId, name }) => <ToPlayer id={guildId} name={name} />,
        Message: ({ text }) => <bdi style={{ overflowWrap: 'anywhere' }}>{text}</bdi>,
      }}
    />
  </Panel>
);

export function Alliance({ id }: { id: string }) {
  const { inspectChat } = chatContract.operations;
  const { list } = useAssets();
  const [mayReadChat, hasChat] = [useMay(inspectChat), useGameHas()(inspectChat)];
  return (
    <Loaded query={useRead(alliancesContract.operations.inspectAlliance, { allianceId: id }, { everyMs: 10_000 })}>
      {({ name, description, members, memberCap, leaderId, open, treasury }) => (
        <Page title={name} note={<Id id={id} />}>
          {description && <Text size="sm">{description}</Text>}
          <SimpleGrid minColWidth={150} autoFlow="auto-fit">
            <Figure label="Members">
              {members.length} of {memberCap}
            </Figure>
            <Figure label="Joining">{open ? 'Open' : 'By application'}</Figure>
            <Figure label="Treasury">{list(treasury ?? {}) || 'Empty'}</Figure>
          </SimpleGrid>
          <Panel title="Members">
            <DataTable
              rows={members}
              empty=""
              columns={{
                Guild: (member) => <ToPlayer id={member.guildId} name={member.name} />,
                '(Presence)': Online,
                Role: ({ guildId, roleId }) => (guildId === leaderId ? 'leader' : roleId),
                Joined: ({ joinedAt }) => <When at={joinedAt} />,
              }}
            />
          </Panel>
          {mayReadChat && hasChat && <Chat allianceId={id} />}
          <Panel title="The treasury's ledger">
            <Ledger ownerId={id} />
          </Panel>
        </Page>
      )}
    </Loaded>
  );
}
