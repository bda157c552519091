import { expect, test } from 'vitest';
import { signIn } from '../support/client.js';
import { tally, times } from '../support/gifts.js';

const buy = (player, offerId) => player.post('/v1/shop/purchases', { shopId: 'market', offerId });
const relicCount = ({ relics }) => relics.reduce((total, { count }) => total + count, 0);

export function economy(get) {
  test('of 100 purchases at once, with gold for one, one succeeds', async () => {
    const player = await signIn(get());
    const before = await player.guild();
    expect(tally(await times(100, () => buy(player, 'relic-chest')))).toEqual({ 200: 1, insufficient_holdings: 99 });
    const after = await player.guild();
    expect([after.wallet.gold, relicCount(after)]).toEqual([before.wallet.gold - 150, relicCount(before) + 1]);
  });
}
