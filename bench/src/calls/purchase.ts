import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packWith } from '../world/setup.js';

/** It buys nothing, so the offer can do without a limit and still be no way to get rich. */
const CURRENCY = { id: 'beads', name: 'Beads' };
const SHOP = {
  id: 'stall',
  name: 'Stall',
  offers: [{ id: 'bead', name: 'Bead', price: { gold: 1 }, rewards: { beads: 1 } }],
};
export const OFFER = '{"shopId":"stall","offerId":"bead"}';

export interface Purchase {
  guild: { wallet: { beads: number } };
}

/** The starter pack with a shop that has the `OFFER`. Gives its folder. */
export async function packWithStall(): Promise<string> {
  const pack = await packWith({});
  writeFileSync(join(pack, 'currencies/beads.json'), JSON.stringify(CURRENCY));
  writeFileSync(join(pack, 'shops/stall.json'), JSON.stringify(SHOP));
  return pack;
}
