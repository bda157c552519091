import type { Router } from '#actors';
import { LIVE_BATTLE, WAKE_BATTLE } from './messages.js';

/** Makes a live battle advance to the present. If the call is lost, the workers' sweep repeats it. */
export function wakeBattle(router: Router, id: string): void {
  router.call({ kind: LIVE_BATTLE, id, op: WAKE_BATTLE, input: {} }, true).catch(() => {});
}
