import { admin } from '#protocol/admin';
import { useIsAllowed } from '../api.js';
import { GoodsText } from '../parts/assets.js';
import { Empty, Panel } from '../parts/layout.js';
import { PagedTable, useSearchBox } from '../parts/table.js';
import type { PluginInfo } from './operation.js';
import { resolve } from './schema.js';
import { Value } from './value.js';

/** The shared actors of one kind, with what each keeps. */
export function Actors({ kind, state }: PluginInfo['actors'][number]) {
  const [id, box] = useSearchBox(`id-${kind}`, `The whole id of one ${kind}`, false);
  const may = useIsAllowed(admin.listActors);
  return (
    <Panel title={`Shared state: ${kind}`} actions={may && box}>
      {!may && <Empty>This needs the role {admin.listActors.role}.</Empty>}
      {may && (
        <PagedTable
          operation={admin.listActors}
          input={{ kind, id: id.trim() || undefined }}
          empty={id ? 'None has this id.' : 'None has stored anything yet.'}
          columns={{
            Id: (actor) => <Value value={actor.id} />,
            State: (actor) => <Value value={actor.state} schema={resolve(state)} />,
            Holdings: ({ holdings }) => <GoodsText goods={holdings} />,
          }}
        />
      )}
    </Panel>
  );
}
