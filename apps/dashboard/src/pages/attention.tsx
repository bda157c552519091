import { Alert } from '@mantine/core';
import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import { number, short } from '../format.js';
import { To } from '../parts/layout.js';

const POLL_MS = 10_000;

/** What waits for an operator, and would otherwise go unseen. */
export function Attention() {
  const held = useRead(admin.getSchedule, {}, { everyMs: POLL_MS }).data?.held ?? [];
  const parked = useRead(admin.listQueues, {}, { everyMs: POLL_MS }).data?.parked ?? 0;
  return (
    <>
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
