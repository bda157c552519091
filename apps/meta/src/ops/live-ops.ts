import { Inject, Injectable } from '@nestjs/common';
import { ActorRuntime, Router } from '#actors';
import { BattleQueue, LabQueue, PushBus, repeat, type Repeating, SETTINGS, type Settings } from '#platform';
import { Database } from '#store';
import type { DrawnMap, MapSource } from '#worldmap/files';
import type { Handler } from '../guild/handlers.js';
import { Releases } from '../releases/releases.js';
import { worldsForOperators } from '../world/for-operators.js';
import { accounts } from './accounts.js';
import { battles } from './battles.js';
import { deskKind } from './desk.js';
import { forOperators } from './guild-side.js';
import { lab } from './lab.js';
import { overview, sweepSamples } from './overview.js';
import { parked } from './parked.js';
import { players } from './players.js';
import { queues } from './queues.js';
import { relays } from './relay.js';
import { activations } from './releases/activations.js';
import type { Checked, Upload } from './releases/check-thread.js';
import { shelf } from './releases/shelf.js';
import { watchPack } from './releases/watch.js';
import { retry } from './retry.js';
import { signIn } from './sign-in.js';
import { staff } from './staff.js';
import { occasionalThread } from './threads.js';

/** The folder of a pack that is to be reloaded on save, if there is one. */
export const WATCHED = Symbol('The watched pack');

/** Wires what operators can ask. */
@Injectable()
export class LiveOps {
  /** What the guild's actor must answer for them. */
  readonly guildHandlers: Handler[];
  private readonly chores: Repeating[];
  private readonly checker = occasionalThread<Upload, Checked>(new URL('./releases/check-thread.js', import.meta.url));
  private readonly drawer = occasionalThread<MapSource, DrawnMap | string>(
    new URL('../world/draw-thread.js', import.meta.url),
  );

  constructor(
    @Inject(SETTINGS) settings: Settings,
    @Inject(WATCHED) watched: string | null,
    runtime: ActorRuntime,
    router: Router,
    database: Database,
    releases: Releases,
    battleQueue: BattleQueue,
    labQueue: LabQueue,
    bus: PushBus,
  ) {
    this.guildHandlers = [...forOperators(database, bus), ...accounts(database, router), retry(database, battleQueue)];
    const features = [
      signIn(settings.adminPassword),
      staff(database),
      overview(database),
      players(database, router, releases, bus),
      relays(router, database, this.guildHandlers),
      battles(database, router, releases),
      queues(database, battleQueue, labQueue),
      parked(database),
      shelf(database, router, releases, this.checker),
      activations(database, releases),
      lab(database, releases),
      worldsForOperators(database, router, this.drawer),
    ];
    runtime.register(deskKind(database, features.flat()));
    this.chores = [
      repeat('Activating scheduled releases', 1000, () => releases.activateDue()),
      repeat('Clearing old metrics', 600_000, () => sweepSamples(database)),
      ...(watched === null ? [] : [watchPack(watched, releases)]),
    ];
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.checker.destroy(), this.drawer.destroy(), ...this.chores.map((chore) => chore.stop())]);
  }
}
