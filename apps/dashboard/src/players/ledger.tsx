import { NativeSelect, Text } from '@mantine/core';
import { admin } from '#protocol/admin';
import { number, signed, words } from '../format.js';
import { colorOfChange, useAssets } from '../parts/assets.js';
import { UserText, To, When } from '../parts/layout.js';
import { isId, Named } from '../parts/names.js';
import { PagedTable, type RowOf, useParameter } from '../parts/table.js';
import { useAssetOptions } from './goods.js';

const OPERATOR_ACTIONS: Record<string, string> = {
  'operator.grant': 'Granted',
  'operator.revoke': 'Revoked',
  'operator.forgive': 'Forgiven',
};

function Cause({ reason, operator, operatorReason }: RowOf<typeof admin.listLedger>) {
  return (
    <UserText>
      {operator ? `${OPERATOR_ACTIONS[reason] ?? words(reason)} by ${operator}: ${operatorReason}` : words(reason)}
    </UserText>
  );
}

function Reference({ reason, reference }: RowOf<typeof admin.listLedger>) {
  if (!reference) return null;
  if (reason.startsWith('battle.')) return <To href={`/battles/${reference}`}>The battle</To>;
  // An operator's reference may be an order's id, which must be shown whole.
  return isId(reference) && !OPERATOR_ACTIONS[reason] ? <Named id={reference} /> : reference;
}

/** `held` adds to the filter what the owner holds, since that may be retired. */
export function Ledger({ ownerId, held = [] }: { ownerId: string; held?: string[] }) {
  const [asset, setAsset] = useParameter('asset');
  const { nameOf } = useAssets();
  const options = Array.from(useAssetOptions(asset ? [...held, asset] : held).names, ([value, label]) => ({
    value,
    label,
  }));
  const isCurrency = ({ value }: { value: string }) => Number(!value.includes(':'));
  options.sort((a, b) => isCurrency(b) - isCurrency(a) || a.label.localeCompare(b.label));
  return (
    <>
      <NativeSelect
        aria-label="Asset"
        size="xs"
        w={240}
        mb="xs"
        data={[{ value: '', label: 'All assets' }, ...options]}
        value={asset}
        onChange={({ target }) => setAsset(target.value)}
      />
      <PagedTable
        operation={admin.listLedger}
        input={{ ownerId, asset: asset || undefined }}
        empty={asset ? `The ledger has no entry of ${nameOf(asset)}.` : 'The ledger is empty.'}
        columns={{
          When: ({ at }) => <When at={at} />,
          Asset: (entry) => <span title={entry.asset}>{nameOf(entry.asset)}</span>,
          'Amount#': ({ amount, asset: owned }) => (
            <Text span inherit c={colorOfChange(owned, amount)}>
              {signed(amount)}
            </Text>
          ),
          'Balance#': ({ balance }) => number(balance),
          Cause,
          Reference,
        }}
      />
    </>
  );
}
