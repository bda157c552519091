import { useState } from 'react';
import type { Output } from '#client';
import { entriesOf, plural, useCatalogue, useRead } from '../../game/index.js';
import { Action, Art, Button, Countdown, Empty, Loading, Sheet } from '../../parts/index.js';
import { Hero } from '../common/hero.js';
import { Odds, Pity } from '../common/odds.js';

/** The rarest of what a table holds, fanned out like cards with the rarest in the middle. */
function Featured({ lootTableId }: { lootTableId: string }) {
  const entries = useRead('odds.get', { lootTableId }).data?.entries ?? [];
  const assets = entries
    .toSorted((one, other) => one.chance - other.chance)
    .flatMap(({ rewards }) => entriesOf(rewards).map(([asset]) => asset));
  const [first, second, third] = new Set(assets);
  return (
    <div className="featured">
      {[second, first, third].map((asset) => asset && <Art key={asset} asset={asset} size={120} bare={false} />)}
    </div>
  );
}

function Banner({ banner }: { banner: Output<'gacha.list'>['banners'][number] }) {
  const catalogue = useCatalogue();
  const [areOddsOpen, setOddsOpen] = useState(false);
  const { id: bannerId, lootTableId, price, tenPrice, left, freeLeft, isLocked, pity } = banner;
  const draw = (count: number) =>
    ({ op: 'gacha.draw', className: 'grow', disabled: isLocked || (left ?? count) < count }) as const;
  return (
    <section className="stack">
      <Hero
        title={catalogue.name('banners', bannerId)}
        text={catalogue.entry('banners', bannerId)?.description}
        seed={bannerId}
        mood="arcane"
      >
        <Featured lootTableId={lootTableId} />
      </Hero>
      {isLocked && <p className="notice">This opens as your guild grows.</p>}
      <div className="row wrap">
        {freeLeft > 0 ? (
          <Action tone="green" className="grow" op="gacha.draw" input={{ bannerId, free: true }} disabled={isLocked}>
            Free draw
          </Action>
        ) : (
          <Action {...draw(1)} input={{ bannerId, count: 1, price }} price={price}>
            Draw 1
          </Action>
        )}
        <Action {...draw(10)} tone="gold" input={{ bannerId, count: 10, price: tenPrice }} price={tenPrice}>
          Draw 10
        </Action>
      </div>
      <div className="card stack">
        {pity.map((one) => (
          <Pity key={one.lootTableId + one.tag} pity={one} />
        ))}
        <div className="row">
          <div className="row wrap grow">
            {left !== null && <small className="muted">{plural(left, 'draw')} left</small>}
            <Countdown label="Renews in" to={banner.resetsAt} />
            {freeLeft === 0 && <Countdown label="Free again in" to={banner.freeResetsAt} />}
            <Countdown label="Ends in" to={banner.endsAt} />
          </div>
          <Button size="small" onClick={() => setOddsOpen(true)}>
            See the odds
          </Button>
        </div>
      </div>
      {areOddsOpen && (
        <Sheet title="Odds" onClose={() => setOddsOpen(false)}>
          <Odds lootTableId={lootTableId} />
        </Sheet>
      )}
    </section>
  );
}

export function Banners() {
  const query = useRead('gacha.list', {});
  if (!query.data) return <Loading query={query} />;
  if (query.data.banners.length === 0) return <Empty icon="spark">No banner is open now.</Empty>;
  return (
    <div className="page narrow">
      {query.data.banners.map((banner) => (
        <Banner key={banner.id} banner={banner} />
      ))}
    </div>
  );
}
