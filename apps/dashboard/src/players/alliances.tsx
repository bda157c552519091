import { Alert, Checkbox, SimpleGrid, Text } from '@mantine/core';
import { alliancesContract, chatContract } from '#plugins/contracts';
import { useHasOperation, useIsAllowed } from '../api.js';
import { useAssets } from '../parts/assets.js';
import { Figure, Loaded, Page, Panel, To, ToPlayer, When } from '../parts/layout.js';
import { DataTable, PagedTable, useParameter, useSearchBox } from '../parts/table.js';
import { AllianceActions, useAlliance } from '../support/alliance-actions.js';
import { Ledger } from './ledger.js';
import { Id, Online } from './players.js';

export function Alliances() {
  const [search, box] = useSearchBox('search', 'Search by any word of a name, or by id');
  const [ended, setEnded] = useParameter('ended');
  const filter = <Checkbox size="xs" label="Ended" checked={!!ended} onChange={() => setEnded(ended ? null : 'yes')} />;
  return (
    <Page title="Alliances" note={box}>
      <Panel title={search ? 'Matches' : ended ? 'Those whose last member has left' : 'By name'} actions={filter}>
        <PagedTable
          operation={alliancesContract.operations.findAlliances}
          input={{ search, ended: !!ended }}
          empty={search ? 'No alliance matches.' : `No alliance has ${ended ? 'ended' : 'been founded'}.`}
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
  const [mayReadChat, hasChat] = [useIsAllowed(inspectChat), useHasOperation()(inspectChat)];
  return (
    <Loaded query={useAlliance(id)}>
      {({ name, description, members, memberCap, leaderId, open, treasury, hasEnded }) => (
        <Page
          title={name}
          note={<Id id={id} />}
          actions={!hasEnded && <AllianceActions {...{ id, name, description }} />}
        >
          {hasEnded && (
            <Alert color="gray" p="xs">
              This alliance has ended: its last member has left, and its name is free again.
            </Alert>
          )}
          {description && <Text size="sm">{description}</Text>}
          {!hasEnded && (
            <>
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
            </>
          )}
          {mayReadChat && hasChat && <Chat allianceId={id} />}
          <Panel title="The treasury's ledger">
            <Ledger ownerId={id} />
          </Panel>
        </Page>
      )}
    </Loaded>
  );
}
