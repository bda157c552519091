import type { Router } from '#actors';
import type { BattleQueue, LabQueue, PushBus } from '#platform';
import type { Game } from '#server';
import type { Threads } from '#server';
import type { Database } from '#store';
import type { PersonalData } from '../account/account.js';
import type { Handler as GuildHandler } from '../guild/handlers.js';
import type { Releases } from '../releases/releases.js';
import { accounts } from './accounts.js';
import { auditLog } from './audit-log.js';
import { battles } from './battles.js';
import type { Handler } from './context.js';
import { forOperators, type PlayerDetails } from './guild-handlers.js';
import { lab } from './lab.js';
import { ledger } from './ledger.js';
import { overview } from './overview.js';
import { parked } from './parked.js';
import { players } from './players.js';
import { plugins } from './plugins.js';
import { queues } from './queues.js';
import { activations } from './releases/activations.js';
import type { Checked, Upload } from './releases/check-thread.js';
import { overlays } from './releases/overlays.js';
import { storedReleases } from './releases/stored.js';
import { retry } from './retry.js';
import { signIn } from './sign-in.js';
import { staff } from './staff.js';
import { timeline } from './timeline/timeline.js';

export interface OperatorServices {
  readonly game: Game;
  readonly database: Database;
  readonly router: Router;
  readonly bus: PushBus;
  readonly releases: Releases;
  readonly battleQueue: BattleQueue;
  readonly labQueue: LabQueue;
  readonly checker: Threads<Upload, Checked>;
  readonly adminPassword: string;
  readonly personalData: PersonalData;
  readonly playerDetails: PlayerDetails;
}

/** What a guild's own actor does for operators. */
export const guildHandlersForOperators = (services: OperatorServices): GuildHandler[] => [
  ...forOperators(services.database, services.bus, services.playerDetails),
  ...accounts(services.database, services.personalData),
  ...timeline(services.database, services.releases, services.playerDetails.timeline),
  retry(services.database, services.battleQueue),
];

export function operatorHandlers(services: OperatorServices): Handler[] {
  const { game, database, router, releases } = services;
  return [
    ...plugins(game, database),
    ...signIn(services.adminPassword),
    ...staff,
    auditLog(database),
    overview(database),
    ...players(database, services.bus, services.playerDetails),
    ledger(database),
    ...battles(database, router, releases),
    queues(database, services.battleQueue, services.labQueue),
    ...parked(database),
    ...storedReleases(database, router, releases, services.checker),
    ...activations(database, releases),
    overlays(releases),
    ...lab(database, releases),
  ];
}
