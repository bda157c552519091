import { rarityColor } from '#render';
import {
  type Catalogue,
  type Entry,
  formatNumber,
  formatPercent,
  humanize,
  parseAsset,
  useCatalogue,
} from '../../game/index.js';
import { Art } from '../../parts/index.js';

type Grants = Partial<Pick<Entry<'perks'>, 'modifiers' | 'passiveIds' | 'abilityIds'>>;

const signed = (value: number, format: (value: number) => string) => (value > 0 ? '+' : '') + format(value);

/** What an item, a perk, a trait or the like does, in a line of words. */
export function describeGrants(
  catalogue: Catalogue,
  { modifiers = {}, passiveIds = [], abilityIds = [] }: Grants,
): string {
  const changes = Object.entries(modifiers).flatMap(([id, { flat, percentAdd, percentMult, set }]) =>
    [
      flat && signed(flat, formatNumber),
      percentAdd && signed(percentAdd, formatPercent),
      percentMult && signed(percentMult, formatPercent),
      set !== undefined && `Exactly ${formatNumber(set)}`,
    ].flatMap((amount) => (amount ? `${amount} ${catalogue.name('attributes', id).toLowerCase()}` : [])),
  );
  const powers = [
    ...passiveIds.map((id) => catalogue.entry('effects', id)?.description ?? catalogue.name('effects', id)),
    ...abilityIds.map((id) => catalogue.name('abilities', id)),
  ];
  return [...changes, ...powers].join(' · ');
}

/** An asset's picture and name, with what it is good for. */
export function AssetSummary({ asset, amount = 1, note }: { asset: string; amount?: number; note?: string }) {
  const catalogue = useCatalogue();
  const { kind, id } = parseAsset(asset);
  const entry: Grants & { description?: string; rarity?: string; tags?: string[] } = catalogue.entry(kind, id) ?? {};
  const labels = [entry.rarity ?? [], entry.tags ?? []].flat().map(humanize);
  return (
    <div className="row grow">
      <Art asset={asset} size={52} />
      <div className="grow">
        <h3>
          {catalogue.name(kind, id)} {amount > 1 && `×${formatNumber(amount)}`}
        </h3>
        <small style={{ color: rarityColor(entry.rarity) }}>{[...labels, note ?? []].flat().join(' · ')}</small>
        <p className="muted">
          <small>{entry.description ?? describeGrants(catalogue, entry)}</small>
        </p>
      </div>
    </div>
  );
}
