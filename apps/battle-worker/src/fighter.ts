import type { Settlement } from '#battles';
import { openRelease } from '#content';
import { log } from '#platform';
import { type Game, gameThreads, groupBy, type Threads } from '#server';
import { ENGINE_VERSION } from '#sim';
import { type BattleRow, type Database, packReader } from '#store';
import type { SharedPack } from './compiled-packs.js';
import { failed } from './settlement.js';
import type { Task } from './thread.js';

const TRIES = 3;
const THREAD_HEAP_MB = 512;

export type Fight = Pick<BattleRow, 'id' | 'input' | 'seed' | 'release' | 'engineVersion'>;

/**
 * Returns a reader of packs by hash, as JSON in shared memory. A pack is upgraded here, so threads need only parse it.
 */
export const sharedPacks = (database: Database, game: Game) =>
  packReader(database, (stored, hash, running): SharedPack => {
    const json = JSON.stringify(openRelease(stored, running, game.packFormat));
    const shared = Buffer.from(new SharedArrayBuffer(Buffer.byteLength(json)));
    shared.write(json);
    return { hash, pack: shared };
  });

/**
 * Simulates battles on worker threads. One that cannot be simulated ends as failed, and the rest of its batch is
 * unaffected.
 */
export class Fighter {
  private readonly threads: Threads<Task, Settlement[]>;
  private readonly packs: ReturnType<typeof sharedPacks>;

  constructor(database: Database, game: Game, threads: number) {
    this.threads = gameThreads(game, new URL('./thread.js', import.meta.url), {
      minThreads: 1,
      maxThreads: threads,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
    });
    this.packs = sharedPacks(database, game);
  }

  /**
   * Rejects only if the database does not answer, which leaves the battles queued. Those that need a newer worker stay
   * queued too.
   */
  async fight(battles: readonly Fight[]): Promise<Settlement[]> {
    // A newer engine's release may be of a pack format that this one cannot read.
    const current = battles.filter(({ engineVersion }) => engineVersion <= ENGINE_VERSION);
    const outcomes: Settlement[] = [];
    for (const [hash, ofRelease] of groupBy(current, ({ release }) => release))
      outcomes.push(...(await this.run(await this.packs(hash), ofRelease, TRIES)));
    return outcomes;
  }

  stop(): Promise<void> {
    return this.threads.destroy();
  }

  private async run(release: SharedPack, battles: Fight[], tries: number): Promise<Settlement[]> {
    try {
      return await this.threads.run({ release, battles });
    } catch (error) {
      if (tries > 1) return (await Promise.all(battles.map((one) => this.run(release, [one], tries - 1)))).flat();
      log.error({ err: error, battle: battles[0]?.id }, 'a battle failed');
      return battles.map((battle) => failed(battle.id, error));
    }
  }
}
