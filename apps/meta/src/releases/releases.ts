import { isSameSource, openRelease, type PackFolder, serializePack } from '#content';
import { EVERYONE, log, now, type PushBus } from '#platform';
import { Problem } from '#protocol';
import type { Game } from '#server';
import { type Database, liveActivation, nextPosition, packReader, sqlState } from '#store';
import { Release } from './release.js';
import { activateDue, UNIQUE_VIOLATION } from './schedule.js';
import { findStranded, refuseStranded } from './stranded.js';

const AT_START = 'start';

export interface StartingPack extends PackFolder {
  /** True for the default pack, which goes live only in a database that has no release yet. */
  readonly isFallback: boolean;
}

/** Which release is live. PostgreSQL says so, and every process follows it. */
export class Releases {
  readonly stored: (hash: string) => Promise<Release>;
  /** When the live release went live. */
  liveSince = 0;
  private adoptions = 0;

  constructor(
    readonly database: Database,
    readonly game: Game,
    private readonly bus: PushBus,
    public live: Release,
  ) {
    this.stored = packReader(
      database,
      (json, hash, running) => new Release(hash, openRelease(json, running, game.packFormat), game.packFormat),
    );
  }

  static async open(database: Database, game: Game, bus: PushBus, folder: StartingPack): Promise<Releases> {
    const releases = new Releases(database, game, bus, new Release(folder.hash, folder.pack, game.packFormat));
    // Releases that fell due while no server ran go live first, so that an edited folder then replaces them.
    await activateDue(releases);
    if (folder.isFallback && (await liveActivation(database))) await releases.follow();
    else await releases.start(folder);
    const { missing } = releases.live.rules.mechanics;
    if (missing.length > 0) log.error({ missing }, 'the live release needs mechanics that no plugin defines');
    return releases;
  }

  /** A folder goes live only if it was edited since the last start, so no restart or upgrade undoes a later release. */
  async start(folder: PackFolder): Promise<void> {
    const { release, activation } = this.database;
    const current = await liveActivation(this.database);
    const last = await activation.findFirst({
      where: { source: AT_START },
      orderBy: { id: 'desc' },
      include: { release: true },
    });
    if (!last || (last.hash !== folder.hash && !isSameSource(last.release.pack, folder, this.game.packFormat))) {
      // Compiled before it is stored, so that a pack which cannot run never goes live.
      const { hash, pack } = new Release(folder.hash, folder.pack, this.game.packFormat);
      const stranded = current ? await findStranded(this, (await this.load(current.hash)).pack, pack) : [];
      refuseStranded(stranded, 'or try the pack on new players with another --data');
      await release.createMany({ data: { hash, pack: serializePack(pack) }, skipDuplicates: true });
      try {
        await activation.create({
          data: { hash, at: new Date(now()), source: AT_START, announced: !last, position: nextPosition(current) },
        });
      } catch (error) {
        // Another release went live meanwhile, perhaps this very one from a process that starts beside this one.
        if (sqlState(error) === UNIQUE_VIOLATION) return this.start(folder);
        throw error;
      }
    }
    await this.follow();
  }

  /** Returns the release for actors other than guilds: the live one, with the overlays that apply to everyone. */
  shared(time: number): Release {
    return this.live.at(time).release;
  }

  async activateDue(): Promise<void> {
    if (await activateDue(this)) await this.follow();
  }

  /** Switches to a release whose activation has just been committed, so that it is live by the time of the reply. */
  adopt(release: Release): void {
    this.live = release;
    this.liveSince = now();
    this.adoptions++;
  }

  async follow(): Promise<void> {
    const { adoptions } = this;
    const activation = await liveActivation(this.database);
    if (!activation) return;
    const { id, hash, announced, at } = activation;
    const release = await this.load(hash);
    if (adoptions !== this.adoptions) return;
    if (hash !== this.live.hash) log.info({ hash }, 'a release is live');
    this.live = release;
    this.liveSince = +at;
    if (announced) return;
    const { count } = await this.database.activation.updateMany({
      where: { id, announced: false },
      data: { announced: true },
    });
    if (count > 0) this.bus.notify([EVERYONE], { event: 'content.released', data: { hash } });
  }

  async load(hash: string): Promise<Release> {
    return hash === this.live.hash ? this.live : this.stored(hash);
  }

  /** Loads the release that an operator named by its hash, or by a prefix of that. */
  async named(start: string): Promise<Release> {
    const found = await this.database.release.findMany({
      where: { hash: { startsWith: start } },
      select: { hash: true },
    });
    if (found.length === 1) return this.load(found[0]!.hash);
    throw new Problem('not_found', `${found.length > 1 ? 'More than one' : 'No'} release's hash begins with ${start}.`);
  }
}
