import { TextInput } from '@mantine/core';
import { alliancesContract } from '#plugins/contracts';
import { useRead } from '../api.js';
import { Action } from '../parts/action.js';

const { inspectAlliance, renameAlliance, clearDescription } = alliancesContract.operations;

export const useAlliance = (allianceId: string) => useRead(inspectAlliance, { allianceId }, { everyMs: 10_000 });

export const AllianceActions = ({
  id: allianceId,
  name,
  description,
}: Record<'id' | 'name' | 'description', string>) => (
  <>
    <Action
      label="Rename"
      title={`Rename ${name}`}
      operation={renameAlliance}
      input={(fields) => ({ allianceId, name: fields.name ?? '' })}
      done={(_, fields) => `${name} is now called ${fields.name}.`}
    >
      <TextInput name="name" label="New name" required autoComplete="off" data-autofocus />
    </Action>
    {description && (
      <Action
        label="Remove the description"
        isToggle
        operation={clearDescription}
        input={() => ({ allianceId })}
        done={`The description of ${name} is removed.`}
        about={`It reads “${description}”.`}
      />
    )}
  </>
);
