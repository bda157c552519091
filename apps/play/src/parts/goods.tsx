import { type Amounts, entriesOf, formatNumber, formatShort, spareOf, useCatalogue, useGuild } from '../game/index.js';
import { Art } from './art.js';
import { Icon } from './icon.js';

interface GoodsProps {
  goods: Amounts | null | undefined;
  hasLoot?: boolean;
  hasChoice?: boolean;
  /** Large tiles with names, in place of a line of small pictures. */
  large?: boolean;
}

/** A reward. */
export function Goods({ goods, hasLoot, hasChoice, large }: GoodsProps) {
  const catalogue = useCatalogue();
  const chances = [hasLoot && (['chest', 'Loot'] as const), hasChoice && (['spark', 'Pick one'] as const)];
  return (
    <span className={large ? 'goods large' : 'goods'}>
      {entriesOf(goods).map(([asset, amount]) => {
        const name = catalogue.assetName(asset);
        return (
          <span key={asset} className="good" role="img" title={name} aria-label={`${formatNumber(amount)} ${name}`}>
            <Art asset={asset} size={large ? 64 : 22} />
            <b>{asset.includes(':') ? `×${amount}` : formatShort(amount)}</b>
            {large && <small>{name}</small>}
          </span>
        );
      })}
      {chances.map(
        (chance) =>
          chance && (
            <span key={chance[0]} className="good chance">
              <Icon name={chance[0]} />
              <b>{chance[1]}</b>
            </span>
          ),
      )}
    </span>
  );
}

/** A cost. What the guild lacks is marked. */
export function Price({ price }: { price: Amounts | null | undefined }) {
  const guild = useGuild();
  return (
    <span className="price">
      {entriesOf(price).map(([asset, amount]) => (
        <span key={asset} className={spareOf(guild, asset) < amount ? 'lacking' : undefined}>
          <Goods goods={{ [asset]: amount }} />
        </span>
      ))}
    </span>
  );
}
