// One reported thing, with all that an operator needs to judge it and to act.
import { Alert, Blockquote, Group, Text } from '@mantine/core';
import { useLocation } from 'wouter';
import { chatContract, moderationContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import { time } from '../format.js';
import { Action } from '../parts/action.js';
import { Empty, Loaded, Page, Panel, UserText, To, ToPlayer, When } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';
import { Ban, Mute, Rename } from '../players/sanctions.js';
import { AllianceActions, useAlliance } from '../support/alliance-actions.js';
import { SUBJECTS, ToAccused } from '../support/reports.js';
import { Tag } from '../parts/tag.js';

const { getCase, resolveCase, dismissCase } = moderationContract.operations;
type Case = OutputOf<typeof getCase>;

const FRESH = { everyMs: 5000 };

function Closing({ id: caseId }: Case) {
  const [, go] = useLocation();
  const closed = (outcome: string) => () => {
    go('/reports');
    return `Case ${caseId} is ${outcome}.`;
  };
  return (
    <>
      <Action
        label="Resolve"
        title={`Resolve case ${caseId}`}
        tone="main"
        operation={resolveCase}
        input={() => ({ caseId })}
        done={closed('resolved')}
        about="It has been dealt with. This only closes the case: it mutes, bans and deletes nothing."
      />
      <Action
        label="Dismiss"
        title={`Dismiss case ${caseId}`}
        operation={dismissCase}
        input={() => ({ caseId })}
        done={closed('dismissed')}
        about="Nothing was wrong."
      />
    </>
  );
}

const AgainstGuild = ({ accusedId }: Case) => (
  <Loaded query={useRead(admin.getPlayer, { guildId: accusedId }, FRESH)}>
    {(found) => (
      <>
        <Mute {...found} />
        <Rename {...found} />
        <Ban {...found} />
        {found.mutedUntil && <Tag color="yellow">{`muted until ${time(found.mutedUntil)}`}</Tag>}
        {found.ban && <Tag color="red">banned</Tag>}
      </>
    )}
  </Loaded>
);

const AgainstAlliance = ({ accusedId }: Case) => (
  <Loaded query={useAlliance(accusedId)}>
    {(alliance) => (alliance.hasEnded ? <Tag>it has ended</Tag> : <AllianceActions {...alliance} />)}
  </Loaded>
);

function Subject(found: Case) {
  const { kind, name, text, channelId, number } = found;
  const [channel, allianceId] = channelId?.split(':') ?? [];
  const place = {
    alliance: <To href={`/alliances/${allianceId}`}>an alliance's chat</To>,
    world: "a world's chat",
    direct: 'a direct message',
  }[channel ?? ''];
  return (
    <Panel title={SUBJECTS[kind]} note="As it was when it was reported">
      <Text size="sm">
        <ToAccused {...found} />
        {place && <>, in {place}</>}
      </Text>
      {text && (
        <Blockquote p="xs" mt="xs" color="red" fz="sm" style={{ overflowWrap: 'anywhere' }}>
          <bdi>{text}</bdi>
        </Blockquote>
      )}
      <Group gap="xs" mt="sm">
        {channelId && number && (
          <Action
            label="Delete the message"
            operation={chatContract.operations.deleteMessage}
            input={() => ({ channelId, number })}
            done={`The message of ${name} is deleted.`}
            about="It leaves the channel for everyone. This case keeps its copy."
          />
        )}
        {kind === 'alliance' ? <AgainstAlliance {...found} /> : <AgainstGuild {...found} />}
      </Group>
    </Panel>
  );
}

function Details(found: Case) {
  const { id, status, closedAt, closedBy, reason, context, number, reports, reportCount } = found;
  return (
    <Page
      title={`Case ${id}`}
      note={<Tag color={status === 'open' ? 'red' : 'gray'}>{status}</Tag>}
      actions={status === 'open' && <Closing {...found} />}
    >
      {closedAt && (
        <Alert color="gray" p="xs">
          {closedBy} {status} it on {time(closedAt)}: {reason}
        </Alert>
      )}
      <Subject {...found} />
      {context.length > 0 && (
        <Panel title="The conversation" note="Oldest first">
          <DataTable
            rows={context}
            empty=""
            columns={{
              Guild: ({ guildId, name }) => <ToPlayer id={guildId} name={name} />,
              Message: (message) => (
                <Group gap="xs" fw={message.number === number ? 700 : undefined}>
                  <UserText>{message.text}</UserText>
                  {message.battleId && <To href={`/battles/${message.battleId}`}>A shared battle</To>}
                  {message.number === number && <Tag color="red">reported</Tag>}
                </Group>
              ),
              When: ({ at }) => <When at={at} />,
            }}
          />
        </Panel>
      )}
      <Panel title="Who reported it" note={reports.length < reportCount && `${reports.length} of ${reportCount}`}>
        <DataTable
          rows={reports}
          empty="Those who reported it have been deleted."
          columns={{
            Guild: ({ guildId, name }) => <ToPlayer id={guildId} name={name} />,
            Category: ({ category }) => <Tag>{category}</Tag>,
            Comment: ({ comment }) => <UserText>{comment}</UserText>,
            When: ({ at }) => <When at={at} />,
          }}
        />
      </Panel>
    </Page>
  );
}

export function CasePage({ id }: { id: string }) {
  const isNumber = /^[1-9]\d{0,8}$/.test(id);
  const query = useRead(getCase, { caseId: Number(id) }, { ...FRESH, enabled: isNumber });
  return isNumber ? (
    <Loaded query={query}>{(found) => <Details {...found} />}</Loaded>
  ) : (
    <Empty>There is no such case.</Empty>
  );
}
