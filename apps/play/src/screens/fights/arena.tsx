import { formatNumber, toast, useCatalogue, useRead } from '../../game/index.js';
import { Action, Countdown, Empty, Goods, Loading, Power } from '../../parts/index.js';
import { Hero } from '../common/hero.js';
import { Prizes, Ranking } from '../common/ranking.js';
import { Troop } from '../common/troop.js';

function Opponents() {
  const { cost } = useCatalogue().settings.arena;
  const query = useRead('arena.opponents', {});
  if (!query.data) return <Loading query={query} />;
  if (query.data.opponents.length === 0) return <Empty icon="shield">No other guild has set a defence yet.</Empty>;
  return query.data.opponents.map(({ guildId, name, rating, defence }) => (
    <article key={guildId} className="card stack tight">
      <div className="row">
        <h3 className="grow">{name}</h3>
        <small className="muted">Rating {formatNumber(rating)}</small>
        <Power value={defence.power} />
      </div>
      <div className="row spread">
        <Troop units={defence.units} size={56} isEnemy />
        <Action tone="gold" size="small" op="arena.attack" input={{ opponentId: guildId }} price={cost}>
          Attack
        </Action>
      </div>
    </article>
  ));
}

export function Arena() {
  const { rewards, seasonRewards } = useCatalogue().settings.arena;
  const query = useRead('arena.get', {});
  const board = useRead('arena.leaderboard', { limit: 10 }).data;
  if (!query.data) return <Loading query={query} />;
  const { rating, rank, wins, losses, endsAt, defence } = query.data;
  const figures = { Rating: formatNumber(rating), Rank: rank ? formatNumber(rank) : '–', Won: wins, Lost: losses };
  return (
    <div className="page">
      <Hero title="Arena" text={<Countdown label="The season ends in" to={endsAt} />} seed="arena" mood="ember">
        <dl className="figures">
          {Object.entries(figures).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </Hero>
      <div className="columns">
        <section className="stack">
          <div className="row">
            <h2 className="grow">Opponents</h2>
            <small className="muted">A win pays</small>
            <Goods goods={rewards} />
          </div>
          <Opponents />
        </section>
        <section className="stack">
          <h2>Your defence</h2>
          <div className="card row spread">
            {defence ? (
              <Troop units={defence.units} size={56} />
            ) : (
              <small className="muted">Set a defence, so that other guilds can fight you.</small>
            )}
            <Action
              tone={defence ? 'plain' : 'green'}
              size="small"
              op="arena.setDefence"
              input={{}}
              onDone={() => toast('Your present team now defends.')}
            >
              Use my team
            </Action>
          </div>
          <h2>This season</h2>
          {board && (
            <Ranking entries={board.entries.map((entry) => ({ ...entry, id: entry.guildId, score: entry.rating }))} />
          )}
          <Prizes tiers={seasonRewards} />
        </section>
      </div>
    </div>
  );
}
