import { Alert } from '@mantine/core';
import { webhooksContract } from '#plugins/contracts';
import { admin } from '#protocol/admin';
import { useHasOperation, useRead } from '../api.js';
import { number, short } from '../format.js';
import { To } from '../parts/layout.js';

const POLL_MS = 10_000;
const { listEndpoints } = webhooksContract.operations;

/** What waits for an operator, and would otherwise go unseen. */
export function Attention() {
  const held = useRead(admin.getSchedule, {}, { everyMs: POLL_MS }).data?.held ?? [];
  const parked = useRead(admin.listQueues, {}, { everyMs: POLL_MS }).data?.parked ?? 0;
  const webhooks = useRead(listEndpoints, {}, { everyMs: POLL_MS, enabled: useHasOperation()(listEndpoints) }).data;
  const failing = webhooks?.endpoints.filter(({ retrying, failed }) => retrying + failed > 0) ?? [];
  return (
    <>
      {failing.length > 0 && (
        <Alert color="red" p="xs">
          Webhooks to {failing.map(({ name }) => name).join(', ')} have failed.{' '}
          <To href="/webhooks">See the failures</To>
        </Alert>
      )}
      {parked > 0 && (
        <Alert color="red" p="xs">
          {parked === 1 ? 'A message is' : `${number(parked)} messages are`} parked, because a rule kept failing.{' '}
          <To href="/queues">See what is parked</To>
        </Alert>
      )}
      {held.map(({ id, hash }) => (
        <Alert key={id} color="red" p="xs">
          The scheduled release {short(hash)} did not go live. <To href="/releases">See why it is held</To>
        </Alert>
      ))}
    </>
  );
}
