import { Group, NumberInput, Select } from '@mantine/core';
import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import type { Fields } from '../parts/action.js';

export const goodsOf = ({ asset = '', amount }: Fields) => ({ [asset]: Number(amount) });

/** `held` adds what the guild owns, since that may be retired. */
export function Goods({ required = true, held = [] }: { required?: boolean; held?: string[] }) {
  const assets = useRead(admin.getSchedule, {}).data?.assets ?? [{ id: 'gold', name: 'Gold' }];
  const labels = new Map(held.filter((id) => !/^(vessel|guildmaster):/.test(id)).map((id) => [id, id]));
  for (const { id, name } of assets) labels.set(id, id.includes(':') ? `${name} (${id.split(':')[0]})` : name);
  return (
    <Group grow>
      <NumberInput
        name="amount"
        label={required ? 'Amount' : 'Attach'}
        min={1}
        allowDecimal={false}
        required={required}
        data-autofocus
      />
      <Select
        name="asset"
        label="Of"
        searchable
        allowDeselect={false}
        defaultValue="gold"
        limit={100}
        data={Array.from(labels, ([value, label]) => ({ value, label }))}
      />
    </Group>
  );
}
