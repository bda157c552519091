import { type DynamicModule, Inject, Module } from '@nestjs/common';
import { collectDefaultMetrics } from 'prom-client';
import { Database } from '#store';
import { BattleQueue } from './queues/battle-queue.js';
import { ClockWatch } from './clock-watch.js';
import { LabQueue } from './queues/lab-queue.js';
import { log } from './log.js';
import { MetricsController } from './metrics.controller.js';
import { PushBus, RedisPushBus } from './push-bus.js';
import { Readiness } from './readiness.js';
import { checkRedisUrl } from './redis.js';
import { Sampler } from './sampler.js';
import { SETTINGS, type Settings } from './settings.js';
import { StatusController } from './status.controller.js';
import { requireStores } from './store-readiness.js';

const PREFIX = Symbol('The prefix of Redis keys and channels');

let collectsMetrics = false;

/**
 * The services that every role needs. The choice between one process and a cluster is made here and in `ActorsModule`.
 */
@Module({ controllers: [StatusController, MetricsController] })
export class PlatformModule {
  constructor(
    private readonly database: Database,
    readiness: Readiness,
    queue: BattleQueue,
    @Inject(SETTINGS) settings: Settings,
  ) {
    requireStores(readiness, settings, database, queue);
  }

  static with(settings: Settings): DynamicModule {
    log.level = settings.env.GUILDHALL_LOG_LEVEL;
    // These describe the process, in which a test may start one server after another.
    if (!collectsMetrics) collectDefaultMetrics({ eventLoopMonitoringPrecision: 100 });
    collectsMetrics = true;
    const { databaseUrl, redisUrl } = settings;
    return {
      module: PlatformModule,
      global: true,
      providers: [
        Readiness,
        { provide: SETTINGS, useValue: settings },
        { provide: Database, useFactory: () => new Database(databaseUrl) },
        {
          provide: PREFIX,
          inject: [Database],
          async useFactory(database: Database) {
            // Whatever connects to Redis waits for this provider, so a wrong URL ends the start with one message.
            if (redisUrl) await checkRedisUrl(redisUrl);
            return `guildhall-${(await database.deployment.findFirstOrThrow()).id}`;
          },
        },
        {
          provide: PushBus,
          inject: [PREFIX],
          useFactory: (prefix: string) => (redisUrl ? new RedisPushBus(redisUrl, `${prefix}:`) : new PushBus()),
        },
        {
          provide: BattleQueue,
          inject: [PREFIX],
          useFactory: (prefix: string) => new BattleQueue(settings, prefix).open(),
        },
        { provide: LabQueue, inject: [PREFIX], useFactory: (prefix: string) => new LabQueue(settings, prefix).open() },
        { provide: ClockWatch, inject: [Database], useFactory: (database: Database) => new ClockWatch(database) },
        {
          provide: Sampler,
          inject: [Database, Readiness],
          useFactory: (database: Database, readiness: Readiness) => new Sampler(database, settings.roles, readiness),
        },
      ],
      exports: [Readiness, SETTINGS, Database, PushBus, BattleQueue, LabQueue],
    };
  }

  onApplicationShutdown(): Promise<void> {
    return this.database.$disconnect();
  }
}
