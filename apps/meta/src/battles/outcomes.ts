import { LRUCache } from 'lru-cache';
import { Counter, Histogram } from 'prom-client';
import { now, Waiters } from '#platform';
import type { BattleView } from '#protocol';

const REMEMBERED = 20_000;

const settled = new Counter({ name: 'guildhall_battles_total', help: 'Battles settled', labelNames: ['status'] });
const latency = new Histogram({
  name: 'guildhall_battle_seconds',
  help: 'From the start of a battle to its settlement',
});

/** Caches the battles that have just settled, and wakes the long polls that wait for them. */
export class Outcomes extends Waiters<BattleView> {
  private readonly recent = new LRUCache<string, BattleView>({ max: REMEMBERED });

  announce(view: BattleView): void {
    settled.inc({ status: view.status });
    latency.observe((now() - Date.parse(view.createdAt)) / 1000);
    this.recent.set(view.id, view);
    this.wake(view.id, view);
  }

  find(guildId: string, id: string): BattleView | undefined {
    const known = this.recent.get(id);
    return known?.guildId === guildId ? known : undefined;
  }
}
