import { LRUCache } from 'lru-cache';
import { Counter, Histogram } from 'prom-client';
import type { BattleView } from '#protocol';

const REMEMBERED = 20_000;

const settled = new Counter({ name: 'guildhall_battles_total', help: 'Battles settled', labelNames: ['status'] });
const latency = new Histogram({
  name: 'guildhall_battle_seconds',
  help: 'From the start of a battle to its settlement',
});

/** Battles that have just settled, and the reads that wait for one. */
export class Outcomes {
  private readonly recent = new LRUCache<string, BattleView>({ max: REMEMBERED });
  private readonly waiters = new Map<string, Set<(view?: BattleView) => void>>();

  announce(view: BattleView): void {
    settled.inc({ status: view.status });
    latency.observe((Date.now() - Date.parse(view.createdAt)) / 1000);
    this.recent.set(view.id, view);
    for (const wake of this.waiters.get(view.id) ?? []) wake(view);
  }

  find(guildId: string, id: string): BattleView | undefined {
    const known = this.recent.get(id);
    return known?.guildId === guildId ? known : undefined;
  }

  /** Gives nothing if the time runs out. */
  wait(id: string, seconds: number): Promise<BattleView | undefined> {
    const waiters = this.waiters.get(id) ?? new Set();
    this.waiters.set(id, waiters);
    return new Promise((resolve) => {
      const wake = (view?: BattleView) => {
        clearTimeout(timer);
        waiters.delete(wake);
        if (waiters.size === 0) this.waiters.delete(id);
        resolve(view);
      };
      const timer = setTimeout(wake, seconds * 1000);
      waiters.add(wake);
    });
  }
}
