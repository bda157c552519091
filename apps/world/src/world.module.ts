import { Module } from '@nestjs/common';
import { ActorRuntime, Router } from '#actors';
import { BattleQueue, gauge, now, PushBus, Readiness, repeat, type Repeating } from '#platform';
import { Game } from '#server';
import { Database } from '#store';
import { TICK_MS } from '#worldmap';
import { MapDrawer } from './drawing/drawer.js';
import { Worlds } from './worlds.js';

const REFRESH_MS = 1000;

@Module({})
export class WorldModule {
  readonly worlds: Worlds;
  private readonly drawer = new MapDrawer(async () => (await this.worlds.findRelease())?.(now()).settings.cityLevels);
  private clock: NodeJS.Timeout | undefined;
  private refreshing: Repeating | undefined;

  constructor(
    runtime: ActorRuntime,
    router: Router,
    database: Database,
    queue: BattleQueue,
    bus: PushBus,
    readiness: Readiness,
    game: Game,
  ) {
    const worlds = (this.worlds = new Worlds(
      { database, router, bus, queueBattle: (id) => void queue.enqueueFight(id) },
      game.packFormat,
    ));
    runtime.register(worlds.kind);
    runtime.register(this.drawer.kind);
    readiness.require('release', () => worlds.release !== undefined);
    gauge('guildhall_worlds', 'Worlds that this process runs', () => worlds.actors.length);
    gauge('guildhall_world_watchers', 'Sockets that watch them', () =>
      worlds.actors.reduce((sum, { pusher }) => sum + pusher.watchers, 0),
    );
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.worlds.refresh();
    this.worlds.tick();
    this.refreshing = repeat('Looking for worlds', REFRESH_MS, () => this.worlds.refresh());
    this.clock = setInterval(() => this.worlds.tick(), TICK_MS);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.worlds.close(), this.drawer.close()]);
  }

  async beforeApplicationShutdown(): Promise<void> {
    clearInterval(this.clock);
    await this.refreshing?.stop();
  }
}
