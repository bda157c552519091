import { z } from 'zod';
import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { type Game, paged } from '#server';
import type { Database } from '#store';
import type { SharedDocument } from '../shared-actors/state.js';
import { type Handler, query } from './context.js';

const shown = (schema: z.ZodType = z.object({})) => z.toJSONSchema(schema, { unrepresentable: 'any' });

/** Says enough of each plugin for the dashboard to make its forms, send them, and lay out its replies and its state. */
function describePlugins(game: Game) {
  return admin.listPlugins.output.parse({
    plugins: game.plugins.map(({ name, contract, state, actors = [] }) => ({
      name,
      events: Object.keys(contract.events),
      state: state && shown(state),
      actors: actors.map((actor) => ({ kind: actor.kind, state: shown(actor.state) })),
      operations: Object.values(contract.operations)
        .filter(({ role }) => role)
        .map((operation) => ({
          ...operation,
          input: z.toJSONSchema(operation.input, { io: 'input' }),
          output: shown(operation.output),
        })),
    })),
  });
}

export function plugins(game: Game, database: Database): Handler[] {
  let list: ReturnType<typeof describePlugins> | undefined;
  return [
    query(admin.listPlugins, () => (list ??= describePlugins(game))),

    query(admin.listActors, async (_, { kind, id, cursor, limit }) => {
      if (!game.plugins.some(({ actors }) => actors?.some((actor) => actor.kind === kind)))
        throw new Problem('not_found', `No plugin has actors of the kind "${kind}".`);
      const rows = await database.sharedActor.findMany({
        where: { kind, name: { equals: id, gt: cursor } },
        orderBy: { name: 'asc' },
        take: limit + 1,
      });
      const [page, next] = paged(rows, limit, ({ name }) => name);
      const items = page.map(({ name, document }) => {
        const { slice, holdings } = document as unknown as SharedDocument;
        return { id: name, state: { ...slice?.state }, holdings };
      });
      return { items, next };
    }),
  ];
}
