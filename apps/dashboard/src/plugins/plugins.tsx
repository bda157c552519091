import { Text } from '@mantine/core';
import { usePlugins } from '../api.js';
import { Empty, Loaded, Page, Panel, To } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';
import { Actors } from './actors.js';
import type { PluginInfo } from './operation.js';
import { Operations } from './operations.js';

export const Plugins = () => (
  <Page title="Plugins">
    <Panel title="In the config's order" note="Open one to see its state, and to run its operations.">
      <Loaded query={usePlugins()}>
        {(plugins) => (
          <DataTable
            rows={plugins}
            empty="This game has no plugins."
            columns={{
              Plugin: ({ name }) => <To href={`/plugins/${name}`}>{name}</To>,
              'Operations#': ({ operations }) => operations.length,
              'Keeps state in': ({ state, actors }) =>
                [...(state ? ['guild'] : []), ...actors.map(({ kind }) => kind)].join(', '),
              'Events that it emits': ({ events }) => events.join(', '),
            }}
          />
        )}
      </Loaded>
    </Panel>
  </Page>
);

const Details = ({ operations, actors, state }: PluginInfo) => (
  <>
    {state && (
      <Text size="sm" c="dimmed">
        What it keeps for each guild is on the tab Plugins of that <To href="/players">player</To>.
      </Text>
    )}
    <Operations operations={operations} />
    {actors.map((actor) => (
      <Actors key={actor.kind} {...actor} />
    ))}
    {operations.length + actors.length === 0 && <Empty>It has no operations for operators, and no shared state.</Empty>}
  </>
);

export const Plugin = ({ id }: { id: string }) => (
  <Page title={id}>
    <Loaded query={usePlugins()}>
      {(plugins) => {
        const plugin = plugins.find(({ name }) => name === id);
        return plugin ? <Details key={id} {...plugin} /> : <Empty>This game has no such plugin.</Empty>;
      }}
    </Loaded>
  </Page>
);
