import { inflateRawSync } from 'node:zlib';
import { Batcher, type BattleQueue, BATTLES_PER_JOB, SETTLE_BATTLE, type Settlement } from '#platform';
import { api, Problem } from '#protocol';
import { decodeLog } from '#sim';
import type { Database } from '#store';
import type { Draft } from '../guild/draft.js';
import { command, type Handler, read } from '../guild/handlers.js';
import { Outcomes } from './outcomes.js';
import { battleView, findBattles } from './rows.js';
import { settle, start } from './rules.js';

/** Another guild's battle gets the same answer as one that does not exist. */
const missing = (id: string) => new Problem('not_found', `The guild has no battle ${id}.`);

export function battles(database: Database, queue: BattleQueue): Handler[] {
  const outcomes = new Outcomes();
  const jobs = new Batcher<string>((ids) => queue.add({ ids }).then(() => []), { most: BATTLES_PER_JOB });

  return [
    command(api.startBattle, (draft, { encounterId }) => {
      const view = start(draft, encounterId);
      draft.committed = () => void jobs.add(view.id);
      return view;
    }),

    {
      op: SETTLE_BATTLE,
      rule(draft: Draft, settlement: Settlement) {
        const view = settle(draft, settlement);
        if (view) draft.committed = () => outcomes.announce(draft.context.id, view);
        return {};
      },
    },

    read(api.getBattle, async ({ id: guildId, state }, { id, wait }) => {
      const recent = outcomes.find(guildId, id);
      if (recent) return recent;
      const pending = state.pending.get(id);
      if (pending) return (wait > 0 && (await outcomes.wait(id, wait))) || battleView(pending);
      const [stored] = await findBattles(database, { guildId, id });
      if (!stored) throw missing(id);
      return battleView(stored);
    }),

    read(api.getReplay, async ({ id: guildId }, { id }) => {
      const row = await database.battle.findFirst({ where: { guildId, id }, select: { status: true, log: true } });
      if (!row) throw missing(id);
      if (!row.log) throw new Problem('no_replay', `The battle's status is "${row.status}".`);
      return decodeLog(inflateRawSync(row.log));
    }),
  ];
}
