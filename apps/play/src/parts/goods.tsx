import { type Amounts, entriesOf, formatNumber, formatShort, spareOf, useCatalogue, useGuild } from '../game/index.js';
import { Art } from './art.js';
import { Icon, type IconName } from './icon.js';

/** An amount of one asset. */
export function Good({ asset, amount, large }: { asset: string; amount: number; large?: boolean }) {
  const name = useCatalogue().assetName(asset);
  return (
    <span className="good" role="img" title={name} aria-label={`${formatNumber(amount)} ${name}`}>
      <Art asset={asset} size={large ? 64 : 22} />
      <b>{asset.includes(':') ? `×${amount}` : formatShort(amount)}</b>
      {large && <small>{name}</small>}
    </span>
  );
}

const Chance = ({ icon, label }: { icon: IconName; label: string }) => (
  <span className="good chance">
    <Icon name={icon} />
    <b>{label}</b>
  </span>
);

interface GoodsProps {
  goods: Amounts | null | undefined;
  hasLoot?: boolean;
  hasChoice?: boolean;
  /** Large tiles with names, in place of a line of small pictures. */
  large?: boolean;
}

export const Goods = ({ goods, hasLoot, hasChoice, large }: GoodsProps) => (
  <span className={large ? 'goods large' : 'goods'}>
    {entriesOf(goods).map(([asset, amount]) => (
      <Good key={asset} asset={asset} amount={amount} large={large} />
    ))}
    {hasLoot && <Chance icon="chest" label="Loot" />}
    {hasChoice && <Chance icon="spark" label="Pick one" />}
  </span>
);

export interface RewardView {
  rewards: Amounts;
  hasLoot?: boolean;
  hasChoice?: boolean;
}

/** What a quest, an offer, a tier or the like gives. */
export const Reward = ({ of, large }: { of: RewardView; large?: boolean }) => (
  <Goods goods={of.rewards} hasLoot={of.hasLoot} hasChoice={of.hasChoice} large={large} />
);

/** A cost. What the guild lacks is marked. */
export function Price({ price }: { price: Amounts | null | undefined }) {
  const guild = useGuild();
  return (
    <span className="price">
      {entriesOf(price).map(([asset, amount]) => (
        <span key={asset} className={spareOf(guild, asset) < amount ? 'goods lacking' : 'goods'}>
          <Good asset={asset} amount={amount} />
        </span>
      ))}
    </span>
  );
}
