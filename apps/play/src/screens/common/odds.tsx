import { isProblem, type Output } from '#client';
import { entriesOf, formatPercent, humanize, plural, useCatalogue, useRead } from '../../game/index.js';
import { Goods, Loading, Meter } from '../../parts/index.js';

export function Pity({ pity: { tag, within, count } }: { pity: Output<'odds.get'>['pity'][number] }) {
  const left = within - count;
  return (
    <div className="stack tight">
      <small>
        <b>{humanize(tag)}</b> guaranteed {left > 1 ? `within ${plural(left, 'draw')}` : 'in the next draw'}
      </small>
      <Meter tone="violet" label={`Draws without ${tag}`} value={count} max={within} />
    </div>
  );
}

/** Each entry of a loot table, with its chance. */
export function Odds({ lootTableId }: { lootTableId: string }) {
  const catalogue = useCatalogue();
  const query = useRead('odds.get', { lootTableId });
  if (isProblem(query.error, 'not_found')) return <p className="muted">These odds are not published.</p>;
  if (!query.data) return <Loading query={query} />;
  const { entries, pity, rolls } = query.data;
  return (
    <>
      {pity.map((one) => (
        <Pity key={one.lootTableId + one.tag} pity={one} />
      ))}
      <table className="table">
        <thead>
          <tr>
            <th>{rolls > 1 ? `Each of ${rolls} rolls` : 'Reward'}</th>
            <th>Chance</th>
            {pity.length > 0 && <th>With pity</th>}
          </tr>
        </thead>
        <tbody>
          {entries.map(({ rewards, chance, chanceWithPity, lootTableId: nested }, place) => (
            <tr key={place}>
              <td>
                <span className="row">
                  <Goods goods={rewards} hasLoot={!!nested} />
                  {entriesOf(rewards)
                    .map(([asset]) => catalogue.assetName(asset))
                    .join(', ') ||
                    (!nested && 'Nothing')}
                </span>
              </td>
              <td>{formatPercent(chance)}</td>
              {pity.length > 0 && <td>{formatPercent(chanceWithPity)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
