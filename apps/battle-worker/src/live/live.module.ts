import { Module } from '@nestjs/common';
import { ActorRuntime, Router } from '#actors';
import { wakeBattle } from '#battles';
import { PushBus, repeat, type Repeating, Waiters } from '#platform';
import { Game } from '#server';
import { Database } from '#store';
import { overdue } from '../sweep.js';
import { liveKind } from './kind.js';
import { Broadcaster } from './broadcaster.js';

const SWEEP_MS = 2000;

@Module({})
export class LiveModule {
  private readonly broadcaster: Broadcaster;
  private readonly sweeping: Repeating;

  constructor(runtime: ActorRuntime, router: Router, database: Database, bus: PushBus, game: Game) {
    const waiters = new Waiters<void>();
    const broadcaster = (this.broadcaster = new Broadcaster(router, bus, (id) => waiters.wake(id)));
    runtime.register(liveKind(database, game.packFormat, router, broadcaster, waiters));
    this.sweeping = repeat('Waking live battles', SWEEP_MS, async () => {
      for (const { id } of await overdue(database, 'live')) wakeBattle(router, id);
    });
  }

  async onModuleDestroy(): Promise<void> {
    await this.sweeping.stop();
    this.broadcaster.stop();
  }
}
