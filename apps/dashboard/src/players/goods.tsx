import { Group, NumberInput } from '@mantine/core';
import { useState } from 'react';
import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import { number } from '../format.js';
import type { Fields } from '../parts/action.js';
import { Choice } from '../parts/choice.js';

export const goodsOf = ({ asset = '', amount }: Fields) => ({ [asset]: Number(amount) });

export const listGoods = (goods: Record<string, number>) =>
  Object.entries(goods)
    .map(([asset, amount]) => `${number(amount)} ${asset}`)
    .join(', ');

/** `held` adds what the guild owns, since that may be retired. */
export function Goods({ required = true, held = [] }: { required?: boolean; held?: string[] }) {
  const { data, error } = useRead(admin.getSchedule, {});
  const names = new Map(held.map((id) => [id, id]));
  for (const { id, name } of data?.assets ?? []) {
    names.set(id, id.includes(':') ? `${name} (${id.split(':')[0]})` : name);
  }
  // Either field calls for the other, so that no mail leaves without what was meant to go with it.
  const [hasAmount, setHasAmount] = useState(false);
  const [hasAsset, setHasAsset] = useState(false);
  return (
    <Group grow align="start">
      <NumberInput
        name="amount"
        label={required ? 'Amount' : 'Attach'}
        min={1}
        allowDecimal={false}
        required={required || hasAsset}
        onChange={(amount) => setHasAmount(amount !== '')}
        data-autofocus
      />
      <Choice
        name="asset"
        label="Of"
        options={names}
        initial={required ? 'gold' : undefined}
        required={required || hasAmount}
        onChange={(text) => setHasAsset(text !== '')}
        error={!data && error?.message}
      />
    </Group>
  );
}
