import { Badge, Code, Group, Text } from '@mantine/core';
import { webhooksContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import { useRead } from '../api.js';
import { number, time } from '../format.js';
import { Action } from '../parts/action.js';
import { ToActor } from '../parts/actor.js';
import { ErrorText, Loaded, Page, Panel } from '../parts/layout.js';
import { DataTable, PagedTable } from '../parts/table.js';

const { listEndpoints, listFailures, readFeed, retry, retryAll, sendTest } = webhooksContract.operations;
type Endpoint = OutputOf<typeof listEndpoints>['endpoints'][number];

const POLL_MS = 3000;

function Status({ origin, disabled, retrying, failed }: Endpoint) {
  const badge = (label: string, color: string) => (
    <Badge variant="light" size="sm" color={color} miw="max-content">
      {label}
    </Badge>
  );
  if (origin === null) return badge('not in the config', 'gray');
  if (disabled) return badge('disabled by 410', 'red');
  return retrying + failed > 0 ? badge('failing', 'orange') : badge('no failures', 'teal');
}

const EndpointActions = ({ name: endpoint, origin, disabled, retrying, failed }: Endpoint) =>
  origin !== null && (
    <Group gap="xs" justify="end" wrap="nowrap">
      {(disabled || retrying + failed > 0) && (
        <Action
          label="Send all again"
          operation={retryAll}
          input={() => ({ endpoint })}
          done={({ deliveries }) => `Deliveries queued: ${number(deliveries)}.`}
          about={`Every failed delivery to ${endpoint} is queued now, with all of its tries. If it is disabled, this enables it.`}
        />
      )}
      <Action
        label="Test"
        operation={sendTest}
        input={() => ({ endpoint })}
        done="The test is queued. If it fails, it shows among the failures."
        about={`Sends ${endpoint} a signed event of the type webhooks.test.`}
      />
    </Group>
  );

const Failures = ({ endpoints }: { endpoints: readonly Endpoint[] }) => (
  <PagedTable
    operation={listFailures}
    input={{}}
    everyMs={POLL_MS}
    empty="No delivery has failed."
    columns={{
      Endpoint: ({ endpoint }) => endpoint,
      Event: ({ type, eventId }) => <Code title={eventId}>{type}</Code>,
      Of: ({ actorKind, actorId }) => <ToActor kind={actorKind} id={actorId} />,
      Status: ({ status }) => status ?? '–',
      Error: ErrorText,
      'Tries#': ({ tries }) => tries,
      'Last try': ({ lastTryAt }) => time(lastTryAt),
      'Next try': ({ nextTryAt, endpoint }) => {
        const isSent = endpoints.some(({ name, origin, disabled }) => name === endpoint && origin && !disabled);
        return nextTryAt && isSent ? time(nextTryAt) : 'none';
      },
      '(Send again)': ({ id, eventId }) => (
        <Action
          label="Send again"
          operation={retry}
          input={() => ({ id })}
          done="The delivery is queued."
          about={`The event keeps its id, ${eventId}.`}
        />
      ),
    }}
  />
);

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
          <Panel title="Failures" note="Newest first">
            <Failures endpoints={endpoints} />
          </Panel>
          <Text size="sm" c="dimmed">
            Events and their failures are kept for {retentionDays} days. The event feed is at{' '}
            <Code>{readFeed.path}</Code>.
          </Text>
        </>
      )}
    </Loaded>
  </Page>
);
