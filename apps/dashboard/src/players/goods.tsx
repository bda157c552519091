import { Group } from '@mantine/core';
import { useState } from 'react';
import { describeError } from '../errors.js';
import type { Fields } from '../parts/action.js';
import { useAssets } from '../parts/assets.js';
import { Choice } from '../parts/choice.js';
import { WholeNumber } from '../parts/fields.js';

export const goodsOf = ({ asset = '', amount }: Fields) => ({ [asset]: Number(amount) });

/** Names by id, each with its kind. `held` adds what a guild owns, since that may be retired. */
export function useAssetOptions(held: readonly string[]) {
  const { names: live, error } = useAssets();
  const names = new Map(held.map((id) => [id, id]));
  for (const [id, name] of live ?? []) {
    names.set(id, id.includes(':') ? `${name} (${id.split(':')[0]})` : name);
  }
  return { names, error: !live && error && describeError(error) };
}

export function Goods({ required = true, held = [] }: { required?: boolean; held?: string[] }) {
  const { names, error } = useAssetOptions(held);
  // Either field calls for the other, so that no mail leaves without what was meant to go with it.
  const [hasAmount, setHasAmount] = useState(false);
  const [hasAsset, setHasAsset] = useState(false);
  return (
    <Group grow align="start">
      <WholeNumber
        name="amount"
        label={required ? 'Amount' : 'Attach'}
        required={required || hasAsset}
        onChange={({ target }) => setHasAmount(target.value !== '')}
        data-autofocus
      />
      <Choice
        name="asset"
        label="Of"
        options={names}
        initial={required ? 'gold' : undefined}
        required={required || hasAmount}
        onChange={(text) => setHasAsset(text !== '')}
        error={error}
      />
    </Group>
  );
}
