import { formatNumber, useGuild } from '../../game/index.js';
import { Reward, type RewardView } from '../../parts/index.js';
import { GuildName } from './profile.js';

interface RankingProps {
  entries: { rank: number; id: string; name: string; score: number }[];
  /** Its entries are alliances, and this one is the player's. */
  ownAllianceId?: string | null;
}

export function Ranking({ entries, ownAllianceId }: RankingProps) {
  const guild = useGuild();
  if (entries.length === 0) return <p className="card muted">Nobody has scored yet. Be the first.</p>;
  return (
    <ol className="card ranking">
      {entries.map(({ rank, id, name, score }) => (
        <li key={id} className="row" aria-current={id === guild.id || id === ownAllianceId}>
          <b className={`rank rank-${rank}`}>{formatNumber(rank)}</b>
          <span className="grow">
            {ownAllianceId === undefined ? <GuildName guildId={id} name={name} /> : <b>{name}</b>}
          </span>
          <b>{formatNumber(score)}</b>
        </li>
      ))}
    </ol>
  );
}

/** A pack ends its tiers with a huge rank to mean everyone else. */
const EVERYONE = 1_000_000;

/** What each range of ranks is paid at a period's end. */
export const Prizes = ({ tiers }: { tiers: (RewardView & { upToRank: number })[] }) =>
  tiers.length > 0 && (
    <div className="card stack tight">
      <h3>Prizes</h3>
      {tiers.map((tier, place) => {
        const from = (tiers[place - 1]?.upToRank ?? 0) + 1;
        const to = tier.upToRank >= EVERYONE ? ' and below' : `–${formatNumber(tier.upToRank)}`;
        return (
          <div key={from} className="row">
            <span className="muted grow">
              Rank {formatNumber(from)}
              {tier.upToRank > from && to}
            </span>
            <Reward of={tier} />
          </div>
        );
      })}
    </div>
  );
