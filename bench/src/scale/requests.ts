import { randomUUID } from 'node:crypto';

export interface Player {
  readonly token: string;
  readonly allianceId: string;
  readonly battleId: string;
  readonly mailId: number;
  readonly release: string;
}

type Request = (player: Player) => [method: 'GET' | 'PUT' | 'POST', path: string, body?: object];

const get =
  (path: string): Request =>
  () => ['GET', path];

/** In an order in which each succeeds for every player. */
export const REQUESTS: Record<string, Request> = {
  'guild.get': get('guild'),
  'guild.ledger': get('guild/ledger'),
  'guild.campaigns': get('guild/campaigns'),
  'guild.rename': () => ['PUT', 'guild/name', { name: randomUUID().slice(0, 20) }],
  'mail.list': get('mail?limit=10'),
  'mail.claim': ({ mailId }) => ['POST', `mail/${mailId}/claim`],
  'shop.list': get('shop'),
  'shop.buy': () => ['POST', 'shop/purchases', { shopId: 'market', offerId: 'relic-chest' }],
  'shop.sell': () => ['POST', 'shop/sales', { asset: 'relic:rusty-sword' }],
  'roster.recruit': () => ['POST', 'roster', { vesselId: 'orrin' }],
  'roster.equip': () => ['PUT', 'roster/orrin/relic', { relicId: 'rime-staff' }],
  'roster.teach': () => ['POST', 'roster/orrin/perks', { perkId: 'sturdy' }],
  'roster.putAiProfile': () => ['PUT', 'roster/ai-profiles/mine', { settings: { kite: { min: 2, max: 4 } } }],
  'roster.saveLineup': () => ['PUT', 'roster/lineups/first'],
  'battles.list': get('battles'),
  'battles.list, defences': get('battles?side=b'),
  'battles.get': ({ battleId }) => ['GET', `battles/${battleId}`],
  'battles.replay': ({ battleId }) => ['GET', `battles/${battleId}/replay`],
  'arena.get': get('arena'),
  'arena.opponents': get('arena/opponents'),
  'arena.leaderboard, top': get('arena/leaderboard'),
  'arena.leaderboard, around-me': get('arena/leaderboard?view=around-me&limit=11'),
  'arena.leaderboard, alliance': get('arena/leaderboard?view=alliance'),
  'alliances.search': get('alliances?name=alliance+1'),
  'alliances.mine': get('alliances/mine'),
  'alliances.get': ({ allianceId }) => ['GET', `alliances/${allianceId}`],
  'alliances.donate': ({ allianceId }) => ['POST', `alliances/${allianceId}/donations`, { amounts: { gold: 1 } }],
  'chat.say': ({ allianceId }) => ['POST', `chat/${allianceId}`, { text: randomUUID() }],
  'chat.list': ({ allianceId }) => ['GET', `chat/${allianceId}`],
  'content.catalogue': ({ release }) => ['GET', `content/${release}?locale=de`],
  'arena.attack': () => ['POST', 'arena/battles'],
};
