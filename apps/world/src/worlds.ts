import pLimit from 'p-limit';
import { Histogram } from 'prom-client';
import { type ActorKind, type Context, handlerTables } from '#actors';
import type { PackFormat } from '#content';
import { isInFuture, log, now } from '#platform';
import { Problem, WORLD } from '#protocol';
import { Ground, type Row, shiftTimes, World } from '#worldmap';
import { drawMap, unpackMap } from '#worldmap/files';
import type { WorldDraft, WorldReader } from './handlers.js';
import { playerCommands } from './logic/commands.js';
import type { Outside } from './logic/effects.js';
import { Logic, type LogicState } from './logic/logic.js';
import { messageHandlers } from './logic/messages.js';
import { queries } from './queries.js';
import { WorldActors, type Services, TICK } from './world-actors.js';
import { type Release, type ReleaseAt, releaseFinder } from './release.js';

/** Its id is fixed, so that processes which start together make one between them. */
const FIRST_WORLD = { id: '00000000-0000-4000-8000-000000000001', name: 'The first world', seed: 'first' };

/** Stands in for the map of a world that has been erased. */
const blankMap = () => drawMap({ seed: '', side: 1, file: 'type octile\nheight 1\nwidth 1\nmap\n.' }).map;

const tickSeconds = new Histogram({
  name: 'guildhall_world_tick_seconds',
  help: 'From the start of a tick, through its commit, until its frames are sent',
  buckets: [1, 2, 3, 5, 7.5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 75, 100, 250, 1000].map((ms) => ms / 1000),
});

const readerOf = ({ logic }: LogicState, { call, from }: Context): WorldReader => ({
  actors: logic.actors,
  guildId: call?.by ?? from?.id ?? '',
});

/** The worlds that this process owns. */
export class Worlds {
  readonly findRelease: ReturnType<typeof releaseFinder>;
  private releaseAt: ReleaseAt | undefined;
  private readonly oneAtATime = pLimit(1);
  private ids: string[] = [];
  private readonly loaded = new Map<string, Logic>();
  private readonly ticking = new Set<string>();

  readonly kind: ActorKind<LogicState> = {
    name: WORLD,
    load: (id) => this.load(id),
    ...handlerTables<LogicState, WorldReader, WorldDraft>(
      {
        reader: readerOf,
        decide(state, context, command) {
          const { logic, revision } = state;
          const { world, seed } = logic;
          return logic.decide(
            revision,
            (effects) => command({ ...readerOf(state, context), world, seed, effects, context }) ?? {},
          );
        },
      },
      [...queries, ...playerCommands, ...messageHandlers(() => this.release!)],
    ),
  };

  constructor(
    private readonly services: Services & Outside,
    format: PackFormat,
  ) {
    this.findRelease = releaseFinder(services.database, format);
  }

  get release(): Release | undefined {
    return this.releaseAt?.(now());
  }

  get actors(): WorldActors[] {
    return Array.from(this.loaded.values(), ({ actors }) => actors);
  }

  /** Reloads the live release and the list of worlds, and creates the first world if there is none. */
  async refresh(): Promise<void> {
    const { database } = this.services;
    await this.readRelease();
    if (!this.release) return;
    const worlds = await database.query<{ id: string; isErased: boolean }[]>`
      SELECT id, length(map) = 0 AS "isErased" FROM worlds`;
    this.ids = worlds.flatMap(({ id, isErased }) => (isErased ? [] : id));
    for (const { id, isErased } of worlds) if (isErased) void this.unload(id);
    if (worlds.length > 0) return;
    const { side, cityLevels } = this.release.settings;
    const drawn = drawMap({ seed: FIRST_WORLD.seed, side, cityLevels });
    const { id: ownerId, name } = FIRST_WORLD;
    await database.name.createMany({ data: { ownerId, kind: 'world', name }, skipDuplicates: true });
    await database.world.createMany({ data: { ...FIRST_WORLD, ...drawn, clock: now() }, skipDuplicates: true });
    await this.refresh();
  }

  tick(): void {
    for (const id of this.ids) {
      if (!this.services.router.host?.ownership.holds({ kind: WORLD, id })) void this.unload(id);
      else if (!this.ticking.has(id)) {
        this.ticking.add(id);
        this.tickOne(id)
          .catch((error: unknown) => log.debug({ err: error, world: id }, 'a tick failed'))
          .finally(() => this.ticking.delete(id));
      }
    }
  }

  /** For tests: ticks every world now, and gives whether all have reached the game's time. */
  async catchUp(): Promise<boolean> {
    const time = now();
    await this.refresh();
    return (await Promise.all(this.ids.map((id) => this.tickOne(id)))).every((reached) => reached >= time);
  }

  async close(): Promise<void> {
    this.ids = [];
    await Promise.all(Array.from(this.loaded.keys(), (id) => this.unload(id)));
  }

  /** One read at a time, or a slow one could put back a release that a later one has seen replaced. */
  private readRelease(): Promise<void> {
    return this.oneAtATime(async () => void (this.releaseAt = await this.findRelease()));
  }

  /** Gives the world's time. */
  private async tickOne(id: string): Promise<number> {
    for (;;) {
      const stop = this.loaded.has(id) ? tickSeconds.startTimer() : undefined;
      const reply = await this.services.router.host?.handle({ kind: WORLD, id, op: TICK, input: {} });
      const ticked = reply as { now: number; behind: boolean };
      await this.loaded.get(id)?.actors.ticked(ticked.now);
      stop?.();
      if (!ticked.behind) return ticked.now;
      await new Promise(setImmediate);
    }
  }

  private async unload(id: string): Promise<void> {
    const logic = this.loaded.get(id);
    this.loaded.delete(id);
    await logic?.actors.close();
  }

  /** The runtime loads again after every commit that lost, as a repeated request's does. That must stay cheap. */
  private async load(id: string): Promise<LogicState> {
    const { database } = this.services;
    const head = await database.world.findUnique({ where: { id }, select: { revision: true } });
    if (!head) throw new Problem('not_found', `There is no world ${id}.`);
    const revision = Number(head.revision);
    const known = this.loaded.get(id);
    if (known?.revision === revision) return { logic: known, revision };

    // A new world keeps the cities that it begins with, so it must not begin under a release that has just been replaced.
    await this.readRelease();
    const stored = await database.world.findUniqueOrThrow({ where: { id } });
    const documents = await database.query<{ document: string }[]>`
      SELECT document FROM world_objects WHERE world_id = ${id}::uuid ORDER BY id`;
    const clock = Number(stored.clock);
    // A world that ran under a clock that was ahead would stand still until that time came.
    const shiftMs = isInFuture(clock, now()) ? now() - clock : 0;
    if (shiftMs)
      log.warn({ world: id, seconds: Math.round(-shiftMs / 1000) }, "a world's clock was ahead, and is set back");
    const rows = documents
      .map(({ document }) => JSON.parse(document) as Row)
      .map((row) => (shiftMs ? shiftTimes(row, shiftMs) : row));
    const packedMap = stored.map.length > 0 ? stored.map : blankMap();
    const map = unpackMap(packedMap);
    // A copy, so that the first tick sees a new release and checks the marches against it.
    const release = Object.create(this.release!) as Release;
    const world = new World(new Ground(map), release, clock + shiftMs, rows, stored.lastId);
    const actors = new WorldActors(id, map, packedMap, this.services);
    actors.changed(
      rows.map((after) => ({ before: undefined, after })),
      world.now,
      true,
    );
    void this.unload(id);
    const logic = new Logic(id, stored.seed, world, actors, this.services, Number(stored.revision));
    logic.mustRewrite = shiftMs !== 0;
    this.loaded.set(id, logic);
    return { logic, revision: logic.revision };
  }
}
