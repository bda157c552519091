// The dashboard's pages, in the order of its menu.
import {
  BeakerIcon,
  BlockedIcon,
  CalendarIcon,
  CreditCardIcon,
  FilterIcon,
  GitCompareIcon,
  GraphIcon,
  IterationsIcon,
  RubyIcon,
  TagIcon,
  GlobeIcon,
  type Icon,
  KeyIcon,
  MeterIcon,
  LocationIcon,
  LogIcon,
  PeopleIcon,
  PersonIcon,
  PlayIcon,
  PlugIcon,
  PulseIcon,
  ReportIcon,
  RocketIcon,
  StackIcon,
  WebhookIcon,
} from '@primer/octicons-react';
import { type ComponentType, lazy } from 'react';
import {
  alliancesContract,
  analyticsContract,
  audiencesContract,
  eventsContract,
  moderationContract,
  purchasesContract,
  webhooksContract,
  worldContract,
} from '#plugins/contracts';
import type { Operation } from '#protocol';
import type { OperatorRole } from '#protocol/admin';
import { Lab } from './lab/lab.js';
import { Activity } from './live/activity.js';
import { Calendar } from './live/calendar.js';
import { Economy } from './live/economy.js';
import { Experiments } from './live/experiments.js';
import { Funnels } from './live/funnels.js';
import { Retention } from './live/retention.js';
import { Revenue } from './live/revenue.js';
import { Segments } from './live/segments.js';
import { CasePage } from './moderation/case.js';
import { Audit } from './pages/audit.js';
import { Battles } from './pages/battles.js';
import { Overview } from './pages/overview.js';
import { Queues } from './pages/queues.js';
import { Staff } from './pages/staff.js';
import { Alliance, Alliances } from './players/alliances.js';
import { Player } from './players/player.js';
import { Bans, Players } from './players/players.js';
import { Plugin, Plugins } from './plugins/plugins.js';
import { Webhooks } from './plugins/webhooks.js';
import { Release } from './releases/release.js';
import { Releases } from './releases/releases.js';
import { Purchases } from './support/purchases.js';
import { Reports } from './support/reports.js';
import { Worlds } from './world/worlds.js';

// These two are large, and few visits need them.
const Battle = lazy(() => import('./replay/battle.js'));
const World = lazy(() => import('./world/world.js'));

const reports = analyticsContract.operations;

export interface Section {
  readonly path: string;
  readonly label: string;
  readonly Icon: Icon;
  readonly List: ComponentType;
  /** The page at `path/:id`. */
  readonly One?: ComponentType<{ id: string }>;
  /** The section exists only in a game with the plugin that has this operation. */
  readonly needs?: Operation;
  /** The least role whose menu shows it. */
  readonly role?: OperatorRole;
}

/** Sections by their heading in the menu. */
export const MENU: Record<string, Section[]> = {
  '': [{ path: '/', label: 'Overview', Icon: PulseIcon, List: Overview }],
  Support: [
    { path: '/players', label: 'Players', Icon: PersonIcon, List: Players, One: Player },
    {
      path: '/alliances',
      label: 'Alliances',
      Icon: PeopleIcon,
      List: Alliances,
      One: Alliance,
      needs: alliancesContract.operations.findAlliances,
    },
    {
      path: '/reports',
      label: 'Reports',
      Icon: ReportIcon,
      List: Reports,
      One: CasePage,
      needs: moderationContract.operations.listCases,
      role: 'support',
    },
    {
      path: '/purchases',
      label: 'Purchases',
      Icon: CreditCardIcon,
      List: Purchases,
      needs: purchasesContract.operations.search,
    },
    { path: '/bans', label: 'Bans', Icon: BlockedIcon, List: Bans },
  ],
  'Live game': [
    {
      path: '/calendar',
      label: 'Calendar',
      Icon: CalendarIcon,
      List: Calendar,
      needs: eventsContract.operations.calendar,
    },
    { path: '/segments', label: 'Segments', Icon: TagIcon, List: Segments, needs: audiencesContract.operations.sizes },
    { path: '/battles', label: 'Battles', Icon: PlayIcon, List: Battles, One: Battle },
    { path: '/world', label: 'Map', Icon: LocationIcon, List: World, needs: worldContract.operations.listAllWorlds },
    { path: '/worlds', label: 'Worlds', Icon: GlobeIcon, List: Worlds, needs: worldContract.operations.listAllWorlds },
  ],
  Analytics: [
    { path: '/activity', label: 'Daily players', Icon: GraphIcon, List: Activity, needs: reports.players },
    { path: '/retention', label: 'Retention', Icon: IterationsIcon, List: Retention, needs: reports.retention },
    { path: '/funnels', label: 'Funnels', Icon: FilterIcon, List: Funnels, needs: reports.funnels },
    { path: '/revenue', label: 'Revenue', Icon: MeterIcon, List: Revenue, needs: reports.revenue },
    { path: '/economy', label: 'Economy', Icon: RubyIcon, List: Economy, needs: reports.economy },
    { path: '/experiments', label: 'Experiments', Icon: GitCompareIcon, List: Experiments, needs: reports.experiments },
  ],
  Content: [
    { path: '/releases', label: 'Releases', Icon: RocketIcon, List: Releases, One: Release },
    { path: '/lab', label: 'Balance lab', Icon: BeakerIcon, List: Lab, One: Lab },
  ],
  System: [
    { path: '/queues', label: 'Queues', Icon: StackIcon, List: Queues },
    { path: '/plugins', label: 'Plugins', Icon: PlugIcon, List: Plugins, One: Plugin },
    {
      path: '/webhooks',
      label: 'Webhooks',
      Icon: WebhookIcon,
      List: Webhooks,
      needs: webhooksContract.operations.listEndpoints,
    },
    { path: '/audit', label: 'Audit log', Icon: LogIcon, List: Audit },
    { path: '/operators', label: 'Operators', Icon: KeyIcon, List: Staff, role: 'admin' },
  ],
};
