import { useState } from 'react';
import { useSearchParams } from 'wouter';
import type { Output } from '#client';
import { entriesOf, nameOf, useCatalogue, useRead } from '../../game/index.js';
import { Action, Art, Countdown, Empty, Loading, Price, Reward, Sheet, Tabs } from '../../parts/index.js';
import { AssetSummary } from '../common/asset-summary.js';
import { Odds } from '../common/odds.js';

type Offer = Output<'shop.list'>['shops'][number]['offers'][number];

const isFree = ({ price }: Offer) => entriesOf(price).length === 0;

function Purchase({
  shopId,
  offer,
  name,
  onClose,
}: {
  shopId: string;
  offer: Offer;
  name: string;
  onClose: () => void;
}) {
  const { id: offerId, price, rewards, left, lootTableId, choiceTableId } = offer;
  const tableId = lootTableId ?? choiceTableId;
  const footer = (
    <Action
      tone="gold"
      op="shop.buy"
      input={{ shopId, offerId, price }}
      price={price}
      disabled={left === 0}
      onDone={onClose}
    >
      {left === 0 ? 'Sold out' : isFree(offer) ? 'Take' : 'Buy'}
    </Action>
  );
  return (
    <Sheet title={name} onClose={onClose} footer={footer}>
      {entriesOf(rewards).map(([asset, amount]) => (
        <AssetSummary key={asset} asset={asset} amount={amount} />
      ))}
      {offer.hasChoice && <p className="muted">You pick one of three that are drawn by chance.</p>}
      {offer.hasLoot && <p className="muted">What is inside is drawn by chance.</p>}
      {tableId && <Odds lootTableId={tableId} />}
    </Sheet>
  );
}

export function Shops() {
  const catalogue = useCatalogue();
  const query = useRead('shop.list', {});
  const [search, setSearch] = useSearchParams();
  const [openId, setOpenId] = useState<string>();
  if (!query.data) return <Loading query={query} />;
  const shops = query.data.shops.filter(({ offers }) => offers.length > 0);
  const shop = shops.find(({ id }) => id === search.get('id')) ?? shops[0];
  if (!shop) return <Empty icon="market">The shops are closed for now.</Empty>;
  const offerName = (id: string) =>
    nameOf(catalogue.entry('shops', shop.id)?.offers.find((one) => one.id === id) ?? { id, name: id });
  const open = shop.offers.find(({ id }) => id === openId);
  return (
    <div className="page">
      <div className="row wrap">
        <h1 className="grow">{catalogue.name('shops', shop.id)}</h1>
        {shop.closesAt ? (
          <Countdown label="Closes in" to={shop.closesAt} />
        ) : (
          <Countdown label="New stock in" to={shop.rotatesAt} />
        )}
      </div>
      <Tabs
        tabs={shops.map(({ id }) => ({ id, label: catalogue.name('shops', id) }))}
        current={shop.id}
        onChange={(id) => setSearch({ id }, { replace: true })}
      />
      <div className="tiles">
        {shop.offers.map((offer) => (
          <button
            key={offer.id}
            type="button"
            className={offer.left === 0 ? 'tile offer spent' : 'tile offer'}
            onClick={() => setOpenId(offer.id)}
          >
            {!!offer.left && <span className="ribbon">{offer.left} left</span>}
            <Art
              asset={entriesOf(offer.rewards)[0]?.[0] ?? (offer.hasChoice ? 'offer:star' : 'offer:chest')}
              size={72}
              bare
            />
            <h3>{offerName(offer.id)}</h3>
            <Reward of={offer} />
            <Countdown to={offer.endsAt} />
            <span className={isFree(offer) && offer.left !== 0 ? 'button small green' : 'button small'}>
              {offer.left === 0 ? 'Sold out' : isFree(offer) ? 'Free' : <Price price={offer.price} />}
            </span>
          </button>
        ))}
      </div>
      {open && (
        <Purchase shopId={shop.id} offer={open} name={offerName(open.id)} onClose={() => setOpenId(undefined)} />
      )}
    </div>
  );
}
