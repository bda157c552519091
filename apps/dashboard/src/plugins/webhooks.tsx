import { Code, Group, NativeSelect, Text } from '@mantine/core';
import { webhooksContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import { useRead } from '../api.js';
import { number } from '../format.js';
import { Action } from '../parts/action.js';
import { ToActor } from '../parts/actor.js';
import { ErrorText, Loaded, Page, Panel, When } from '../parts/layout.js';
import { DataTable, PagedTable, useParameter } from '../parts/table.js';
import { Tag } from '../parts/tag.js';

const { listEndpoints, listFailures, readFeed, retry, retryAll, sendTest } = webhooksContract.operations;
type Endpoint = OutputOf<typeof listEndpoints>['endpoints'][number];

const POLL_MS = 3000;

function Status({ origin, disabled, retrying, failed }: Endpoint) {
  if (origin === null) return <Tag>not in the config</Tag>;
  if (disabled) return <Tag color="red">disabled by 410</Tag>;
  return retrying + failed > 0 ? <Tag color="orange">failing</Tag> : <Tag color="teal">no failures</Tag>;
}

const EndpointActions = ({ name: endpoint, origin, disabled, retrying, failed }: Endpoint) =>
  origin !== null && (
    <Group gap="xs" justify="end" wrap="nowrap">
      {(disabled || retrying + failed > 0) && (
        <Action
          label="Send all again"
          operation={retryAll}
          input={() => ({ endpoint })}
          done={({ deliveries }) => `Deliveries queued for ${endpoint}: ${number(deliveries)}.`}
          about={`Every failed delivery to ${endpoint} is queued now, with all of its tries. If it is disabled, this enables it.`}
        />
      )}
      <Action
        label="Test"
        operation={sendTest}
        input={() => ({ endpoint })}
        done={`A test for ${endpoint} is queued. If it fails, it shows among the failures.`}
        about={`Sends ${endpoint} a signed event of the type webhooks.test.`}
      />
    </Group>
  );

function Failures({ endpoints }: { endpoints: readonly Endpoint[] }) {
  const [chosen, choose] = useParameter('endpoint');
  const data = [{ value: '', label: 'Every endpoint' }, ...endpoints.map(({ name }) => name)];
  const filter = (
    <NativeSelect
      aria-label="Endpoint"
      size="xs"
      data={data}
      value={chosen}
      onChange={({ target }) => choose(target.value)}
    />
  );
  return (
    <Panel title="Failures" note="Newest first" actions={endpoints.length > 1 && filter}>
      <PagedTable
        operation={listFailures}
        input={{ endpoint: chosen || undefined }}
        everyMs={POLL_MS}
        empty="No delivery has failed."
        columns={{
          Endpoint: ({ endpoint }) => endpoint,
          Event: ({ type, eventId }) => <Code title={eventId}>{type}</Code>,
          Of: ({ actorKind, actorId }) => <ToActor kind={actorKind} id={actorId} />,
          Status: ({ status }) => status ?? '–',
          Error: ErrorText,
          'Tries#': ({ tries }) => tries,
          'Last try': ({ lastTryAt }) => <When at={lastTryAt} />,
          'Next try': ({ nextTryAt, endpoint }) => {
            const isSent = endpoints.some(({ name, origin, disabled }) => name === endpoint && origin && !disabled);
            return nextTryAt && isSent ? <When at={nextTryAt} /> : 'none';
          },
          '(Send again)': ({ id, eventId, type, endpoint }) => (
            <Action
              label="Send again"
              operation={retry}
              input={() => ({ id })}
              done={`The event ${type} is queued for ${endpoint}.`}
              about={`The event keeps its id, ${eventId}.`}
            />
          ),
        }}
      />
    </Panel>
  );
}

export const Webhooks = () => (
  <Page title="Webhooks">
    <Loaded query={useRead(listEndpoints, {}, { everyMs: POLL_MS })}>
      {({ endpoints, retentionDays }) => (
        <>
          <Panel title="Endpoints" note="They are set in the game's config.">
            <DataTable
              rows={endpoints.map((endpoint) => ({ ...endpoint, id: endpoint.name }))}
              empty="The config has no endpoint."
              columns={{
                Endpoint: ({ name }) => name,
                Status,
                Origin: ({ origin }) => origin ?? '–',
                Events: ({ events }) => events.join(', '),
                'Queued#': ({ queued }) => number(queued),
                'Retrying#': ({ retrying }) => number(retrying),
                'Given up#': ({ failed }) => number(failed),
                '(Actions)': EndpointActions,
              }}
            />
          </Panel>
          <Failures endpoints={endpoints} />
          <Text size="sm" c="dimmed">
            Events and their failures are kept for {retentionDays} days. The event feed is at{' '}
            <Code>{readFeed.path}</Code>.
          </Text>
        </>
      )}
    </Loaded>
  </Page>
);
