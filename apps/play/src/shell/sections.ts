// Every screen that the menu leads to. Add a line here for a screen of your own.
import type { ComponentType } from 'react';
import type { Catalogue } from '../game/index.js';
import type { IconName } from '../parts/index.js';
import { Arena } from '../screens/fights/arena.js';
import { Campaign } from '../screens/fights/campaign.js';
import { History } from '../screens/fights/history.js';
import { Skirmishes } from '../screens/fights/skirmishes.js';
import { Calendars } from '../screens/goals/calendars.js';
import { Quests } from '../screens/goals/quests.js';
import { Tracks } from '../screens/goals/tracks.js';
import { Home } from '../screens/home/home.js';
import { Banners } from '../screens/market/banners.js';
import { Shops } from '../screens/market/shops.js';
import { Formation } from '../screens/roster/formation.js';
import { Inventory } from '../screens/roster/inventory.js';
import { Roster } from '../screens/roster/roster.js';
import { Alliance } from '../screens/social/alliance.js';
import { Boards } from '../screens/social/boards.js';
import { Chat } from '../screens/social/chat.js';
import { Inbox } from '../screens/social/inbox.js';
import { Mail } from '../screens/social/mail.js';
import { Raids } from '../screens/social/raids.js';
import { WorldScreen } from '../world/world-screen.js';

interface Page {
  path: string;
  label: string;
  Screen: ComponentType;
  /** The page is hidden on a server without this plugin, or if the pack has no content of this kind. */
  plugin?: string;
  kind?: string;
}

export interface Section {
  label: string;
  icon: IconName;
  /** A phone's menu has no room for it, so the hall leads there. */
  isMinor?: boolean;
  /** The beginning of the addresses of its screens that are not among its pages. */
  below?: string;
  pages: Page[];
}

const SECTIONS: Section[] = [
  { label: 'Hall', icon: 'hall', pages: [{ path: '/', label: 'Hall', Screen: Home }] },
  {
    label: 'Roster',
    icon: 'helmet',
    below: '/vessel/',
    pages: [
      { path: '/roster', label: 'Vessels', Screen: Roster },
      { path: '/formation', label: 'Formation', Screen: Formation },
      { path: '/inventory', label: 'Inventory', Screen: Inventory },
    ],
  },
  {
    label: 'Battles',
    icon: 'swords',
    below: '/fight/',
    pages: [
      { path: '/campaign', label: 'Campaign', Screen: Campaign, plugin: 'campaigns', kind: 'campaigns' },
      { path: '/skirmishes', label: 'Skirmishes', Screen: Skirmishes },
      { path: '/arena', label: 'Arena', Screen: Arena, plugin: 'arena' },
      { path: '/history', label: 'History', Screen: History },
    ],
  },
  { label: 'World', icon: 'map', pages: [{ path: '/world', label: 'World', Screen: WorldScreen, plugin: 'world' }] },
  {
    label: 'Market',
    icon: 'market',
    pages: [
      { path: '/shop', label: 'Shop', Screen: Shops, plugin: 'shop', kind: 'shops' },
      { path: '/summon', label: 'Summon', Screen: Banners, plugin: 'gacha', kind: 'banners' },
    ],
  },
  {
    label: 'Alliance',
    icon: 'flag',
    pages: [
      { path: '/alliance', label: 'Alliance', Screen: Alliance, plugin: 'alliances' },
      { path: '/raid', label: 'Raid', Screen: Raids, plugin: 'raids' },
      { path: '/chat', label: 'Chat', Screen: Chat, plugin: 'chat' },
    ],
  },
  {
    label: 'Quests',
    icon: 'scroll',
    isMinor: true,
    pages: [
      { path: '/quests', label: 'Quests', Screen: Quests, plugin: 'quests', kind: 'quests' },
      { path: '/calendar', label: 'Daily gift', Screen: Calendars, plugin: 'logins', kind: 'loginCalendars' },
      { path: '/pass', label: 'Pass', Screen: Tracks, plugin: 'tracks', kind: 'tracks' },
    ],
  },
  {
    label: 'Rankings',
    icon: 'trophy',
    isMinor: true,
    pages: [{ path: '/rankings', label: 'Rankings', Screen: Boards, plugin: 'leaderboards' }],
  },
  {
    label: 'Mail',
    icon: 'mail',
    isMinor: true,
    pages: [
      { path: '/mail', label: 'Mail', Screen: Mail, plugin: 'mail' },
      { path: '/news', label: 'News', Screen: Inbox, plugin: 'inbox' },
    ],
  },
];

/** The sections and pages that this server and this pack have. */
export function sectionsOf(catalogue: Catalogue): Section[] {
  const isThere = ({ plugin, kind }: Page) =>
    (!plugin || catalogue.hasPlugin(plugin)) && (!kind || catalogue.all(kind).length > 0);
  const sections = SECTIONS.map((section) => ({ ...section, pages: section.pages.filter(isThere) }));
  return sections.filter(({ pages }) => pages.length > 0);
}
