import { usePlugins } from '../api.js';
import { Empty, Loaded, Page, Panel, To } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';
import { Operations } from './operations.js';

export const Plugins = () => (
  <Page title="Plugins">
    <Panel title="In the config's order" note="Open one to run its operations.">
      <Loaded query={usePlugins()}>
        {(plugins) => (
          <DataTable
            rows={plugins}
            empty="This game has no plugins."
            columns={{
              Plugin: ({ name }) => <To href={`/plugins/${name}`}>{name}</To>,
              "Operators' operations#": ({ operations }) => operations.length,
              'Events that it emits': ({ events }) => events.join(', '),
            }}
          />
        )}
      </Loaded>
    </Panel>
  </Page>
);

export const Plugin = ({ id }: { id: string }) => (
  <Page title={id}>
    <Loaded query={usePlugins()}>
      {(plugins) => {
        const plugin = plugins.find(({ name }) => name === id);
        if (!plugin) return <Empty>This game has no such plugin.</Empty>;
        return (
          <Panel title="Operations" note="Each change goes into the audit log.">
            <Operations operations={plugin.operations} />
          </Panel>
        );
      }}
    </Loaded>
  </Page>
);
