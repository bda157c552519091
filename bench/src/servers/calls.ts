// A battle and a purchase, as several benchmarks make them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packWith } from '../world/setup.js';
import type { Http } from './clients.js';

export const TRAINING = '{"encounterId":"training-yard"}';
export const SETTLE_MS = 30_000;

export interface Battle {
  id: string;
  status: string;
  rewards: { gold: number };
}

/** Starts a battle, and waits for its outcome. */
export async function fightOverRest(http: Http, token: string | undefined): Promise<Battle> {
  const { id } = JSON.parse(await http('POST', '/v1/battles', token, TRAINING)) as Battle;
  return JSON.parse(await http('GET', `/v1/battles/${id}?wait=${SETTLE_MS / 1000}`, token)) as Battle;
}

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
