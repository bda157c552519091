import type { ActorKind } from '#actors';
import { readReplay } from '#battles';
import { EXPLAINER } from '#platform';
import { type InputOf, Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { ENGINE_VERSION } from '#sim';
import type { Database } from '#store';
import { readEntries } from '../live/load.js';
import type { Explanation, Question } from './explain.js';

/** A stateless actor, through which a request to explain a hit reaches some worker. */
export const explainerKind = (
  database: Database,
  ask: (release: string, question: Question) => Promise<Explanation>,
): ActorKind<null> => ({
  name: EXPLAINER.kind,
  load: async () => null,
  commands: {},
  reads: {
    async [admin.explainHit.name](_, { id, event }: InputOf<typeof admin.explainHit>) {
      const { engineVersion, ...battle } = await database.battle.findUniqueOrThrow({ where: { id } });
      const log = await readReplay(database, battle);
      if (engineVersion !== ENGINE_VERSION)
        throw new Problem('no_replay', `Engine version ${engineVersion} fought it.`);
      const answer = await ask(battle.release, { battle, log, event, entries: await readEntries(database, id) });
      if (typeof answer === 'string') throw new Problem('not_found', answer);
      return answer;
    },
  },
});
