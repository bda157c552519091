import { Alert, SimpleGrid, Stack } from '@mantine/core';
import { mailContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import { usePlugins } from '../api.js';
import { Empty, Json, Loaded, Panel } from '../parts/layout.js';
import { Operations, type PluginOperation } from './operations.js';
import { fieldsOfSchema } from './schema-form.js';

type Found = OutputOf<typeof admin.getPlayer>;

/** Mail is left out, since the page has a form of its own for it. */
const isForOneGuild = ({ name, input }: PluginOperation) =>
  name !== mailContract.operations.mailPlayer.name && fieldsOfSchema(input).some((field) => field.name === 'guildId');

/** Each plugin's part of a guild, with what operators can do to it. */
export const PluginStates = ({ guild, plugins, pluginErrors }: Found) => (
  <Loaded query={usePlugins()}>
    {(present) => {
      const [states, errors] = [new Map(Object.entries(plugins)), new Map(Object.entries(pluginErrors))];
      const operationsOf = new Map(present.map(({ name, operations }) => [name, operations.filter(isForOneGuild)]));
      const panels = Array.from(new Set([...errors.keys(), ...operationsOf.keys(), ...states.keys()]), (name) => {
        const [state, error, operations = []] = [states.get(name), errors.get(name), operationsOf.get(name)];
        if (state === undefined && error === undefined && operations.length === 0) return null;
        return (
          <Panel key={name} title={name}>
            <Stack gap="xs">
              {!operationsOf.has(name) && (
                <Alert color="yellow" p="xs">
                  The game does not have this plugin now. Its state is kept for its return.
                </Alert>
              )}
              {error !== undefined && (
                <Alert color="red" p="xs" title="The plugin cannot read this guild. What is stored is unchanged.">
                  {error}
                </Alert>
              )}
              {state !== undefined && <Json text={JSON.stringify(state, null, 2)} />}
              {operations.length > 0 && <Operations operations={operations} given={{ guildId: guild.id }} />}
            </Stack>
          </Panel>
        );
      });
      if (!panels.some(Boolean)) return <Empty>No plugin keeps anything in this guild.</Empty>;
      return (
        <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
          {panels}
        </SimpleGrid>
      );
    }}
  </Loaded>
);
