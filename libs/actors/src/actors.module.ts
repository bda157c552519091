import { Global, Module } from '@nestjs/common';
import { SETTINGS, type Settings } from '#platform';
import { Database } from '#store';
import { Directory } from './routing/directory.js';
import { Router } from './routing/router.js';
import { ActorRuntime } from './runtime.js';

@Global()
@Module({
  providers: [
    ActorRuntime,
    {
      provide: Router,
      inject: [SETTINGS, Database],
      useFactory: ({ redisUrl, secret }: Settings, database: Database) =>
        new Router(redisUrl ? new Directory(database, secret) : undefined),
    },
  ],
  exports: [ActorRuntime, Router],
})
export class ActorsModule {}
