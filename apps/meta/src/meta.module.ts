import { type DynamicModule, Module } from '@nestjs/common';
import { ActorRuntime } from '#actors';
import type { Pack } from '#content';
import { BattleQueue } from '#platform';
import { Database } from '#store';
import { battles } from './battles/battles.js';
import { guildKind } from './guild/kind.js';
import { overview } from './guild/overview.js';
import { Releases } from './releases/releases.js';
import { roster } from './roster/roster.js';
import { saves } from './saves/saves.js';
import { sessions } from './sessions/sessions.js';

@Module({})
export class MetaModule {
  constructor(runtime: ActorRuntime, database: Database, releases: Releases, queue: BattleQueue) {
    const features = [overview(database), sessions, roster, saves(database), battles(database, queue)];
    runtime.register(guildKind(database, releases, features.flat()));
  }

  static with(content: { hash: string; pack: Pack }): DynamicModule {
    const useFactory = (database: Database) => Releases.open(database, content);
    return { module: MetaModule, providers: [{ provide: Releases, inject: [Database], useFactory }] };
  }
}
