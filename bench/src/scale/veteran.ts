// A guild that holds about ten times what a usual one does, and a pack with enough content for that.
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPack, STARTER_PACK } from '#content';
import { STANDARD_FORMAT } from '#plugins/pack-format';
import { packWith } from '../world/setup.js';

const [VESSELS, RELICS, ITEMS, ENCOUNTERS, LINEUPS] = [40, 60, 60, 50, 8];

const ids = (count: number) => Array.from({ length: count }, (_, n) => `added-${n}`);
const each = (keys: string[], value: number) => Object.fromEntries(keys.map((key) => [key, value]));
const json = (value: unknown) => `'${JSON.stringify(value)}'::jsonb`;

const roster = ids(VESSELS).map((id) => ({
  vesselId: id,
  equippedRelicId: id,
  perkIds: ['sturdy'],
  itemIds: [id],
  aiProfileId: null,
}));
const holdings = {
  ...each(
    ids(VESSELS).map((id) => `vessel:${id}`),
    1,
  ),
  ...each([...ids(RELICS).map((id) => `relic:${id}`), ...ids(ITEMS).map((id) => `item:${id}`)], 3),
};
const savedLineups = ids(LINEUPS).map((id, n) => ({
  id,
  lineup: roster.slice(4 * n, 4 * n + 4).map(({ vesselId }) => ({ vesselId })),
}));

/** SQL that makes a veteran's document of the column `document`. */
export const VETERAN = `document || jsonb_build_object(
  'roster', (document -> 'roster') || ${json(roster)}, 'holdings', (document -> 'holdings') || ${json(holdings)},
  'cleared', (document -> 'cleared') || ${json(ids(ENCOUNTERS))}, 'relicUpgrades', ${json(each(ids(RELICS), 1))},
  'savedLineups', ${json(savedLineups)})`;

/** The starter pack, with copies of its entries for veterans to hold. Gives its folder. */
export async function veteransPack(): Promise<string> {
  const [folder, { pack }] = [await packWith({}), await readPack(STARTER_PACK, STANDARD_FORMAT)];
  const copies = (entry: object | undefined, count: number) => ids(count).map((id) => ({ ...entry, id }));
  const added = {
    vessels: copies({ name: 'A veteran' }, VESSELS),
    relics: copies(
      pack.relics.find(({ id }) => id === 'rusty-sword'),
      RELICS,
    ),
    items: copies(pack.items[0], ITEMS),
    // The pack's check would warn of each entry that no guild can get.
    loot_tables: copies({ entries: [{ weight: 1, rewards: holdings }] }, 1),
    encounters: copies({ ...pack.encounters[0], lootTableId: 'added-0' }, 1),
  };
  for (const [kind, entries] of Object.entries(added))
    writeFileSync(join(folder, kind, 'added.json'), JSON.stringify(entries));
  appendFileSync(join(folder, 'pack.yaml'), `rosterSize: ${2 * VESSELS}\n`);
  return folder;
}
