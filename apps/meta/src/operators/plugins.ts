import { z } from 'zod';
import { admin } from '#protocol/admin';
import type { Game } from '#server';
import { type Handler, query } from './context.js';

/** Says enough of each operator's operation for the dashboard to make its form and send it. */
export function plugins(game: Game): Handler {
  const list = admin.listPlugins.output.parse({
    plugins: game.plugins.map(({ name, contract }) => ({
      name,
      events: Object.keys(contract.events),
      operations: Object.values(contract.operations)
        .filter(({ role }) => role)
        .map((operation) => ({ ...operation, input: z.toJSONSchema(operation.input, { io: 'input' }) })),
    })),
  });
  return query(admin.listPlugins, () => list);
}
