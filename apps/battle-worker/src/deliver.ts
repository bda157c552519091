import { type Address, postMessages, type Router } from '#actors';
import { SETTLE_BATTLE, type Settlement } from '#battles';
import { log } from '#platform';
import { Problem } from '#protocol';
import type { Database } from '#store';
import { failed, settlementKey } from './settlement.js';

const TRIES = 2;

/**
 * Hands an outcome to the actor that settles it. If its rule keeps failing, the battle ends as failed and is refunded;
 * if even that fails, the outcome waits in the outbox, where it is parked. Either way it is not simulated again.
 * Rejects only while the actor cannot be reached, which leaves the battle to the sweep.
 */
export async function deliver(database: Database, router: Router, to: Address, outcome: Settlement): Promise<void> {
  const fallback = failed(outcome.id, "Its outcome could not be settled. The cause is in the server's log.");
  for (const input of [...Array<Settlement>(TRIES).fill(outcome), fallback]) {
    try {
      return await router.call({ op: SETTLE_BATTLE, input, ...to }, true);
    } catch (error) {
      if (!(error instanceof Problem) || error.status === 503 || error.status === 429) throw error;
      log.warn({ battle: outcome.id, status: input.status }, 'a battle could not be settled');
    }
  }
  await postMessages(database, [{ to, op: SETTLE_BATTLE, input: outcome, key: settlementKey(outcome.id) }]);
}
