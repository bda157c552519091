import { type DynamicModule, Inject, Module } from '@nestjs/common';
import { ActorRuntime, Router } from '#actors';
import { BattleQueue, PushBus, repeat, type Repeating, SETTINGS, type Settings } from '#platform';
import { Database } from '#store';
import { account } from './account/account.js';
import { liftEndedBans } from './account/bans.js';
import { guildSide, relays } from './alliances/guild-side.js';
import { allianceKind } from './alliances/kind.js';
import { arena } from './arena/arena.js';
import { mergeRatingCounts } from './arena/ranks.js';
import { Seasons } from './arena/seasons.js';
import { Backlog } from './battles/backlog.js';
import { battles } from './battles/battles.js';
import { launcher } from './battles/launcher.js';
import { live } from './battles/live.js';
import { campaigns } from './economy/campaigns.js';
import { choices } from './economy/prizes.js';
import { shop } from './economy/shop.js';
import { guildKind } from './guild/kind.js';
import { overview } from './guild/overview.js';
import { mail } from './mail/mail.js';
import { LiveOps, WATCHED } from './ops/live-ops.js';
import { content } from './releases/catalogue.js';
import { Releases, type StartingPack } from './releases/releases.js';
import { Retention } from './retention/retention.js';
import { aiProfiles } from './roster/ai-profiles.js';
import { lineups } from './roster/lineups.js';
import { outfit } from './roster/outfit.js';
import { relics } from './roster/relics.js';
import { roster } from './roster/roster.js';
import { saves } from './saves/saves.js';
import { sessions } from './sessions/sessions.js';
import { marches } from './world/marches.js';
import { worldRelays } from './world/relays.js';

const CHORE_MS = 1000;
const RETENTION_MS = 600_000;

@Module({})
export class MetaModule {
  private readonly chores: Repeating[];

  constructor(
    runtime: ActorRuntime,
    router: Router,
    database: Database,
    releases: Releases,
    queue: BattleQueue,
    backlog: Backlog,
    bus: PushBus,
    ops: LiveOps,
    @Inject(SETTINGS) { env }: Settings,
  ) {
    const launch = launcher(queue, backlog, router);
    const seasons = new Seasons(database, releases, bus);
    const alliance = allianceKind(database, releases, bus);
    const features = [
      overview(database),
      sessions,
      account(database, router),
      saves(database),
      roster,
      relics,
      outfit,
      lineups,
      aiProfiles,
      battles(database, launch),
      live(database, router, bus, launch),
      campaigns,
      choices,
      shop,
      arena(database, seasons, launch),
      guildSide(database),
      relays(router, alliance),
      mail(database),
      content(releases),
      ops.guildHandlers,
      marches,
      worldRelays(database, router),
    ];
    runtime.register(guildKind(database, releases, features.flat()));
    runtime.register(alliance);
    this.chores = [
      repeat('Following the live release', CHORE_MS, () => releases.follow()),
      repeat('Lifting bans', CHORE_MS, () => liftEndedBans(database, router)),
      repeat('Closing the season', CHORE_MS, () => seasons.current()),
      repeat('Merging the counts of ratings', CHORE_MS, async () =>
        mergeRatingCounts(database, (await seasons.current()).number),
      ),
    ];
    if (env.GUILDHALL_RETENTION_DAYS) {
      const retention = new Retention(database, env.GUILDHALL_RETENTION_DAYS);
      this.chores.push(repeat('Clearing old replays, chat and mail', RETENTION_MS, () => retention.sweep()));
    }
  }

  static with(content: StartingPack, watched?: string): DynamicModule {
    const useFactory = (database: Database, bus: PushBus) => Releases.open(database, bus, content);
    return {
      module: MetaModule,
      providers: [
        { provide: Releases, inject: [Database, PushBus], useFactory },
        { provide: WATCHED, useValue: watched ?? null },
        Backlog,
        LiveOps,
      ],
    };
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.chores.map((chore) => chore.stop()));
  }
}
