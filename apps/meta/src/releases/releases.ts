import { LRUCache } from 'lru-cache';
import type { Pack } from '#content';
import { EVERYONE, log, type PushBus } from '#platform';
import type { Database } from '#store';
import { Release } from './release.js';

const AT_START = 'start';

/** Which release is live. PostgreSQL says so, and every process follows it. */
export class Releases {
  private readonly stored: LRUCache<string, Release>;

  constructor(
    private readonly database: Database,
    private readonly bus: PushBus,
    public live: Release,
  ) {
    this.stored = new LRUCache({
      max: 8,
      ignoreFetchAbort: true,
      async fetchMethod(hash) {
        const { pack } = await database.release.findUniqueOrThrow({ where: { hash } });
        return new Release(hash, JSON.parse(pack) as Pack);
      },
    });
    this.stored.set(live.hash, live);
  }

  /** The pack of a start goes live only if it differs from that of the last start, so a restart undoes no later release. */
  static async open(database: Database, bus: PushBus, { hash, pack }: { hash: string; pack: Pack }): Promise<Releases> {
    const releases = new Releases(database, bus, new Release(hash, pack));
    await database.release.createMany({ data: { hash, pack: JSON.stringify(pack) }, skipDuplicates: true });
    const last = await database.activation.findFirst({ where: { source: AT_START }, orderBy: { id: 'desc' } });
    if (last?.hash !== hash) await database.activation.create({ data: { hash, source: AT_START, announced: !last } });
    await releases.follow();
    return releases;
  }

  async follow(): Promise<void> {
    const activation = await this.database.activation.findFirst({
      where: { at: { lte: new Date() } },
      orderBy: [{ at: 'desc' }, { id: 'desc' }],
    });
    if (!activation) return;
    const { id, hash, announced } = activation;
    if (hash !== this.live.hash) {
      this.live = await this.stored.forceFetch(hash);
      log.info({ hash }, 'a release is live');
    }
    if (announced) return;
    const { count } = await this.database.activation.updateMany({
      where: { id, announced: false },
      data: { announced: true },
    });
    if (count > 0) this.bus.notify([EVERYONE], { event: 'content.released', data: { hash } });
  }

  /** Only a release that has been live: one that is merely stored or scheduled is a secret. */
  async published(hash: string): Promise<Release | undefined> {
    if (hash === this.live.hash) return this.live;
    const wasLive = await this.database.activation.count({ where: { hash, at: { lte: new Date() } } });
    return wasLive > 0 ? this.stored.forceFetch(hash) : undefined;
  }
}
