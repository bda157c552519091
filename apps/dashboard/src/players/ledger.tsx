import { Text } from '@mantine/core';
import { admin } from '#protocol/admin';
import { number, signed, time } from '../format.js';
import { To } from '../parts/layout.js';
import { PagedTable } from '../parts/table.js';

export const Ledger = ({ ownerId }: { ownerId: string }) => (
  <PagedTable
    operation={admin.listLedger}
    input={{ ownerId }}
    empty="The ledger is empty."
    columns={{
      When: ({ at }) => time(at),
      Asset: ({ asset }) => asset,
      'Amount#': ({ amount }) => (
        <Text span inherit c={amount > 0 ? 'teal.4' : 'orange.4'}>
          {signed(amount)}
        </Text>
      ),
      'Balance#': ({ balance }) => number(balance),
      Reason: ({ reason }) => reason,
      Reference: ({ reason, reference }) =>
        reason.startsWith('battle.') ? <To href={`/battles/${reference}`}>The battle</To> : reference,
    }}
  />
);
