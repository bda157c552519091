import { Alert, Chip, Group, Stack } from '@mantine/core';
import { mailContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import { usePlugins } from '../api.js';
import { Empty, Loaded, Panel } from '../parts/layout.js';
import { useParameter } from '../parts/table.js';
import { inputOf, type PluginInfo, type PluginOperation } from './operation.js';
import { Operations } from './operations.js';
import { resolve } from './schema.js';
import { Value } from './value.js';

type PlayerDetails = OutputOf<typeof admin.getPlayer>;

/** Mail is left out, since the page has a form of its own for it. */
const isForOneGuild = (operation: PluginOperation) =>
  operation.name !== mailContract.operations.mailPlayer.name &&
  inputOf(operation).some(({ name }) => name === 'guildId');

function Chosen({ guild, plugins, pluginErrors, present }: PlayerDetails & { present: readonly PluginInfo[] }) {
  const [chosen, choose] = useParameter('plugin');
  const [states, errors] = [new Map(Object.entries(plugins)), new Map(Object.entries(pluginErrors))];
  const acting = present.filter(({ operations }) => operations.some(isForOneGuild)).map(({ name }) => name);
  const names = [...new Set([...errors.keys(), ...[...states.keys(), ...acting].sort()])];
  const name = names.includes(chosen) ? chosen : names[0];
  if (name === undefined) return <Empty>No plugin keeps anything in this guild.</Empty>;
  const plugin = present.find((one) => one.name === name);
  return (
    <Stack>
      <Chip.Group value={name} onChange={choose}>
        <Group gap={6}>
          {names.map((one) => (
            <Chip key={one} value={one} size="xs" color={errors.has(one) ? 'red' : undefined}>
              {one}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
      {!plugin && (
        <Alert color="yellow" p="xs">
          The game does not have this plugin now. Its state is kept for its return.
        </Alert>
      )}
      {errors.has(name) && (
        <Alert color="red" p="xs" title="The plugin cannot read this guild. What is stored is unchanged.">
          {errors.get(name)}
        </Alert>
      )}
      {states.has(name) && (
        <Panel title={`State of ${name}`}>
          <Value value={states.get(name)} schema={resolve(plugin?.state)} />
        </Panel>
      )}
      <Operations
        key={name}
        operations={plugin?.operations.filter(isForOneGuild) ?? []}
        given={{ guildId: guild.id }}
      />
    </Stack>
  );
}

/** One plugin's part of a guild at a time, with what operators can read and change there. */
export const PluginStates = (found: PlayerDetails) => (
  <Loaded query={usePlugins()}>{(present) => <Chosen {...found} present={present} />}</Loaded>
);
