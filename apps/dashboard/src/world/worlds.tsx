import { Badge, Group, Paper, TextInput } from '@mantine/core';
import { worldContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import { useRead } from '../api.js';
import { Action } from '../parts/action.js';
import { Loaded, Page, To } from '../parts/layout.js';
import { type Columns, DataTable } from '../parts/table.js';
import { AddWorld } from './add-world.js';

const { closeWorld, listAllWorlds, removeWorld, renameWorld, reopenWorld } = worldContract.operations;
type World = OutputOf<typeof listAllWorlds>['worlds'][number];

const STATUS_COLORS = { open: 'teal', closed: 'yellow', removing: 'red' };

export const WorldStatus = ({ status }: Pick<World, 'status'>) => (
  <Badge variant="light" color={STATUS_COLORS[status]} miw="max-content">
    {status}
  </Badge>
);

function Actions({ id: worldId, name, status }: World) {
  if (status === 'removing') return null;
  const input = () => ({ worldId });
  const confirmed = ({ typed = '' }) => {
    if (typed.trim() !== name) throw new Error("That is not the world's name.");
    return { worldId };
  };
  return (
    <Group gap="xs" justify="end">
      <Action
        label="Rename"
        title={`Rename ${name}`}
        operation={renameWorld}
        input={(fields) => ({ worldId, name: fields.name ?? '' })}
        done={(world) => `${name} is now called ${world.name}.`}
      >
        <TextInput name="name" label="Name" defaultValue={name} maxLength={64} required data-autofocus />
      </Action>
      {status === 'open' ? (
        <Action
          isToggle
          label="Close"
          title={`Close ${name}`}
          tone="danger"
          operation={closeWorld}
          input={input}
          about="Nobody can join it or give an order there, and its sieges are called off. Each march's vessels and load go back to their guild. Homes and holdings stay, and it can be opened again."
          done={`${name} is closed.`}
        />
      ) : (
        <>
          <Action
            label="Reopen"
            isToggle
            title={`Reopen ${name}`}
            operation={reopenWorld}
            input={input}
            done={`${name} is open.`}
          />
          <Action
            label="Remove"
            title={`Remove ${name}`}
            tone="danger"
            operation={removeWorld}
            input={confirmed}
            about="Its map is deleted, with every home, city and holding. This cannot be undone. Guilds keep their vessels, goods and reports."
            done={`${name} is being removed.`}
          >
            <TextInput name="typed" label="Type the world's name" autoComplete="off" required data-autofocus />
          </Action>
        </>
      )}
    </Group>
  );
}

const COLUMNS: Columns<World> = {
  Name: ({ id, name, status }) =>
    status === 'removing' ? <bdi>{name}</bdi> : <To href={`/world?world=${id}`}>{name}</To>,
  Size: ({ width, height }) => `${width}\u00a0×\u00a0${height}`,
  Status: ({ status }) => <WorldStatus status={status} />,
  '(Actions)': (world) => <Actions {...world} />,
};

export function Worlds() {
  const everyMs = (list?: { worlds: World[] }) =>
    list?.worlds.some(({ status }) => status === 'removing') ? 500 : 10_000;
  return (
    <Page title="Worlds" actions={<AddWorld />}>
      <Loaded query={useRead(listAllWorlds, {}, { everyMs })}>
        {({ worlds }) => (
          <Paper withBorder p="sm">
            <DataTable rows={worlds} columns={COLUMNS} empty="There is no world." />
          </Paper>
        )}
      </Loaded>
    </Page>
  );
}
