import { useState } from 'react';
import type { Output } from '#client';
import { formatNumber, toast, useCatalogue, useRead } from '../../game/index.js';
import { Action, Countdown, Empty, Icon, Loading, Meter, Reward, Tabs } from '../../parts/index.js';
import { Hero } from '../common/hero.js';

type Track = Output<'tracks.list'>['tracks'][number];

export const claimableTiers = ({ tiers }: Track): number =>
  tiers.flatMap(({ free, paid }) => [free, paid]).filter((lane) => lane?.status === 'claimable').length;

function Lane({ track, tier, lane }: { track: Track; tier: Track['tiers'][number]; lane: 'free' | 'paid' }) {
  const reward = tier[lane];
  if (!reward) return <span />;
  if (reward.status === 'claimable') {
    return (
      <Action tone="green" op="tracks.claim" input={{ id: track.id, tier: tier.tier, lane }}>
        <Reward of={reward} />
      </Action>
    );
  }
  const isClaimed = reward.status === 'claimed';
  return (
    <div className={`card row spread ${lane} ${isClaimed ? 'spent' : ''}`}>
      <Reward of={reward} />
      {(isClaimed || (lane === 'paid' && !track.paidLane?.isOpen)) && <Icon name={isClaimed ? 'check' : 'lock'} />}
    </div>
  );
}

function Progress({ track }: { track: Track }) {
  const { id, points, tier, tiers, paidLane, locked } = track;
  const [reached, next] = [tiers[tier - 1]?.points ?? 0, tiers[tier]?.points];
  return (
    <div className="stack tight">
      <div className="row spread">
        <b>
          {next === undefined
            ? 'Every tier is reached'
            : `${formatNumber(points)} / ${formatNumber(next)} points to tier ${tier + 1}`}
        </b>
        <Countdown label={locked ? 'Begins in' : 'Ends in'} to={locked ? track.startsAt : track.endsAt} />
      </div>
      <Meter label="Points" value={points - reached} max={(next ?? reached) - reached} />
      <div className="row wrap">
        {claimableTiers(track) > 0 && (
          <Action tone="green" size="small" op="tracks.claim" input={{ id }}>
            Claim all
          </Action>
        )}
        {paidLane?.price && !paidLane.isOpen && !locked && (
          <Action
            tone="gold"
            size="small"
            op="tracks.buyLane"
            input={{ id, price: paidLane.price }}
            price={paidLane.price}
            onDone={() => toast('The premium lane is open.')}
          >
            Unlock premium
          </Action>
        )}
      </div>
    </div>
  );
}

export function Tracks() {
  const catalogue = useCatalogue();
  const query = useRead('tracks.list', {});
  const [chosenId, choose] = useState<string>();
  if (!query.data) return <Loading query={query} />;
  const tracks = query.data.tracks.toSorted((one, other) => Number(!one.paidLane) - Number(!other.paidLane));
  const track = tracks.find(({ id }) => id === chosenId) ?? tracks[0];
  if (!track) return <Empty icon="star">No season is running.</Empty>;
  const lanes = track.paidLane ? (['free', 'paid'] as const) : (['free'] as const);
  return (
    <div className="page narrow">
      <Tabs
        tabs={tracks.map((one) => ({
          id: one.id,
          label: catalogue.name('tracks', one.id),
          count: claimableTiers(one),
        }))}
        current={track.id}
        onChange={choose}
      />
      <Hero
        title={catalogue.name('tracks', track.id)}
        text={catalogue.entry('tracks', track.id)?.description}
        seed={track.id}
        mood="night"
      >
        <Progress track={track} />
      </Hero>
      <div className="lanes">
        {track.paidLane && (
          <div>
            <span />
            <b className="muted">Free</b>
            <b className="highlight">Premium</b>
          </div>
        )}
        {track.tiers.map((tier) => (
          <div key={tier.tier}>
            <b
              className={tier.tier <= track.tier ? 'rank rank-1' : 'rank'}
              title={`${formatNumber(tier.points)} points`}
            >
              {tier.tier}
            </b>
            {lanes.map((lane) => (
              <Lane key={lane} track={track} tier={tier} lane={lane} />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
