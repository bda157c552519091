import { v7 as timeOrderedId } from 'uuid';
import { writer } from '#actors';
import type { BattleQueue } from '#platform';
import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { BattleError, type BattleInput, ENGINE_VERSION, freezeInput, type Rules, stampMechanics } from '#sim';
import type { Database } from '#store';
import type { Terms } from '../battle-records/rows.js';
import { enter } from '../battles/rules.js';
import { commandWithLookup, type Handler } from '../guild/handlers.js';
import { requireLiving } from '../guild/read-context.js';
import { record } from './guild-handlers.js';

const markRetried = writer<{ id: string; retryId: string }>({
  columns: { id: 'uuid', retryId: 'uuid' },
  sql: (source) => `UPDATE battles b SET retry_id = r."retryId" FROM ${source} r WHERE b.id = r.id`,
});

/** Otherwise the new battle would be queued, only to fail. */
function requireFightable(rules: Rules, input: BattleInput): void {
  try {
    freezeInput(rules, input);
  } catch (error) {
    if (!(error instanceof BattleError)) throw error;
    throw new Problem('retired', `These teams cannot fight under the live release. ${error.message}`);
  }
}

/** The failed battle has been refunded and stays on record. Its teams fight again, and this time nobody pays. */
export const retry = (database: Database, queue: BattleQueue): Handler =>
  commandWithLookup(
    admin.retryBattle,
    (_, { id }) => database.battle.findUniqueOrThrow({ where: { id } }),
    (draft, { id }, { status, live, retryId, input, seed, encounterId, defenderId, worldId, terms }) => {
      requireLiving(draft);
      if (status !== 'failed')
        throw new Problem('already_there', `Only a failed battle can be retried; this one is ${status}.`);
      if (worldId)
        throw new Problem('already_there', 'A fight on the map that fails ends as void, and the world has moved on.');
      if (live) throw new Problem('forbidden', 'Only its players can begin a live battle again.');
      if (retryId) throw new Problem('already_there', `This battle has been retried, as ${retryId}.`);
      const anew = stampMechanics(draft.release.rules, JSON.parse(input) as BattleInput);
      requireFightable(draft.release.rules, anew);
      const view = enter(draft, JSON.stringify(anew), {
        id: timeOrderedId(),
        guildId: draft.id,
        encounterId,
        defenderId,
        status: 'queued',
        seed,
        release: draft.release.battleHash,
        engineVersion: ENGINE_VERSION,
        cost: {},
        terms: { ...(terms as unknown as Terms), lentSpellIds: [] },
        createdAt: new Date(draft.now),
      });
      draft.writes.push(markRetried({ id, retryId: view.id }));
      draft.afterCommit(() => void queue.add({ ids: [view.id] }));
      record(draft, { battleId: id, retryId: view.id });
      return view;
    },
  );
