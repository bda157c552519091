import { type DynamicModule, Inject, Module } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { ActorRuntime, Router } from '#actors';
import {
  BattleQueue,
  LabQueue,
  log,
  OCCASIONAL_THREAD,
  PushBus,
  repeat,
  type Repeating,
  type RepeatingChore,
  SETTINGS,
  type Settings,
} from '#platform';
import { Game, gameThreads, type Threads } from '#server';
import { Database } from '#store';
import { account } from './account/account.js';
import { liftEndedBans } from './account/bans.js';
import { Backlog } from './battles/backlog.js';
import { battles } from './battles/battles.js';
import { launcher } from './battles/launcher.js';
import { live } from './battles/live.js';
import { guildKind } from './guild-kind.js';
import { bootstrap } from './guild/bootstrap.js';
import { contentQueries } from './guild/content.js';
import { nameBackfill } from './guild/name-backfill.js';
import { overview } from './guild/overview.js';
import { renaming } from './guild/renaming.js';
import { guildHandlersForOperators, operatorHandlers } from './operators/handlers.js';
import { operatorsKind } from './operators/kind.js';
import { guildRelays } from './operators/relay.js';
import type { Checked, Upload } from './operators/releases/check-thread.js';
import { watchPack } from './operators/releases/watch.js';
import { sweepSamples } from './operators/samples.js';
import { PluginHost } from './plugin-host/plugin-host.js';
import { Presence } from './presence/presence.js';
import { Releases, type StartingPack } from './releases/releases.js';
import { Retention } from './retention/retention.js';
import { rewardHandlers } from './rewards/handlers.js';
import { rosterHandlers } from './roster/handlers.js';
import { saves } from './saves/saves.js';

const CHORE_MS = 1000;
const SLOW_CHORE_MS = 600_000;

/** The folder of a pack that is to be reloaded on save, if there is one. */
const WATCHED = Symbol('The watched pack');

/** Hosts the kernel and the game's plugins. */
@Module({})
export class MetaModule {
  private readonly plugins: PluginHost;
  private readonly presence: Presence;
  private readonly chores: Repeating[];
  /** The chores that act at scheduled times. Tests run them after moving the clock. */
  private readonly scheduled: RepeatingChore[];
  private readonly checker: Threads<Upload, Checked>;

  constructor(
    game: Game,
    runtime: ActorRuntime,
    router: Router,
    database: Database,
    releases: Releases,
    battleQueue: BattleQueue,
    labQueue: LabQueue,
    backlog: Backlog,
    bus: PushBus,
    modules: ModuleRef,
    @Inject(SETTINGS) { env, variables, adminPassword, isTestServer = false }: Settings,
    @Inject(WATCHED) watched: string | null,
  ) {
    const checkThread = new URL('./operators/releases/check-thread.js', import.meta.url);
    this.checker = gameThreads(game, checkThread, { ...OCCASIONAL_THREAD, readsFiles: true });
    const launch = launcher(battleQueue, backlog, router);
    const kernel = { game, database, router, bus, releases };
    // Nest's look-up is too slow for a guard that runs before every call.
    const provided = new Map<unknown, unknown>();
    const inject = (token: unknown): unknown => {
      if (!provided.has(token)) provided.set(token, modules.get(token as symbol, { strict: false }));
      return provided.get(token);
    };
    const plugins = (this.plugins = new PluginHost({ ...kernel, launch, inject, isTestServer }, variables));
    const presence = (this.presence = new Presence(database, bus, (changes) => plugins.announcePresence(changes)));
    const { hooks, personalData, playerDetails } = plugins;
    const services = {
      ...kernel,
      battleQueue,
      labQueue,
      checker: this.checker,
      adminPassword,
      personalData,
      playerDetails,
    };

    const ofGuilds = [
      ...overview(database),
      ...renaming(database),
      ...account(database, personalData),
      ...saves(database),
      ...rosterHandlers,
      ...rewardHandlers,
      ...battles(database, launch, backlog),
      ...live(database, router, bus, launch),
      ...contentQueries(releases),
      ...guildHandlersForOperators(services),
      ...plugins.guildHandlers,
    ];
    const ofOperators = [
      ...operatorHandlers(services),
      ...guildRelays(router, database, game.adminOperations, ofGuilds),
      ...plugins.operatorHandlers,
    ];
    runtime.register(guildKind(database, releases, hooks, presence, [...ofGuilds, ...bootstrap(game, ofGuilds)]));
    runtime.register(operatorsKind(database, releases, hooks, ofOperators));
    for (const kind of plugins.kinds) runtime.register(kind);

    this.scheduled = [
      repeat('Activating scheduled releases', CHORE_MS, () => releases.activateDue()),
      repeat('Lifting bans', CHORE_MS, () => liftEndedBans(database, router)),
      ...presence.startChores(),
    ];
    this.chores = [
      ...this.scheduled,
      repeat('Following the live release', CHORE_MS, () => releases.follow()),
      nameBackfill(database),
      repeat('Clearing old metrics', SLOW_CHORE_MS, () => sweepSamples(database)),
    ];
    if (watched !== null) this.chores.push(watchPack(watched, releases));
    if (env.GUILDHALL_RETENTION_DAYS) {
      const retention = new Retention(database, env.GUILDHALL_RETENTION_DAYS, (before) => plugins.clearOld(before));
      this.chores.push(repeat('Clearing old history', SLOW_CHORE_MS, () => retention.sweep()));
    }
  }

  static with(game: Game, content: StartingPack, watched?: string): DynamicModule {
    const useFactory = (database: Database, bus: PushBus) => Releases.open(database, game, bus, content);
    return {
      module: MetaModule,
      imports: game.plugins.flatMap(({ module }) => module ?? []),
      providers: [
        { provide: Releases, inject: [Database, PushBus], useFactory },
        { provide: WATCHED, useValue: watched ?? null },
        Backlog,
      ],
    };
  }

  onApplicationBootstrap(): Promise<void> {
    return this.plugins.start();
  }

  /** For tests: does what has fallen due by the game's clock, but for delivering messages. */
  async runDue(): Promise<void> {
    await Promise.all(this.scheduled.map((chore) => chore.runNow()));
    await this.plugins.runDue();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([this.plugins.stop(), this.checker.destroy(), ...this.chores.map((chore) => chore.stop())]);
    await this.presence.save().catch((error: unknown) => log.warn({ err: error }, 'some last-seen times are lost'));
  }
}
