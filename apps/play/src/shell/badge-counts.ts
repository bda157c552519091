import { entriesOf, usePluginRead } from '../game/index.js';
import { isClaimable } from '../screens/goals/quests.js';
import { claimableTiers } from '../screens/goals/tracks.js';
import { hasGift } from '../screens/social/mail.js';

const sum = (counts: number[] = []) => counts.reduce((total, count) => total + count, 0);

/** How many things wait for the player on each page, by its path. */
export function useBadgeCounts(): Record<string, number | undefined> {
  const offers = usePluginRead('shop', 'shop.list')?.shops.flatMap((shop) => shop.offers);
  return {
    '/shop': offers?.filter(({ price, left }) => left && entriesOf(price).length === 0).length,
    '/summon': usePluginRead('gacha', 'gacha.list')?.banners.filter((one) => one.freeLeft && !one.isLocked).length,
    '/raid': usePluginRead('raids', 'raids.list')?.raids.filter((raid) => raid.canClaim).length,
    '/chat': sum(
      usePluginRead('chat', 'channels.list')?.channels.map((one) => (one.kind === 'world' ? 0 : one.unread)),
    ),
    '/alliance': usePluginRead('alliances', 'alliances.mine')?.requests.filter((one) => one.kind === 'invitation')
      .length,
    '/quests': usePluginRead('quests', 'quests.list')?.quests.filter(isClaimable).length,
    '/calendar': usePluginRead('logins', 'logins.list')?.calendars.filter((calendar) => !calendar.claimed).length,
    '/pass': sum(usePluginRead('tracks', 'tracks.list')?.tracks.map(claimableTiers)),
    '/mail': usePluginRead('mail', 'mail.list')?.mail.filter((mail) => !mail.read || hasGift(mail)).length,
    '/news': usePluginRead('inbox', 'inbox.list')?.unread,
  };
}
