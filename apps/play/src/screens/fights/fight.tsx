import { Link } from 'wouter';
import { entriesOf, plural, useCatalogue, useGuild, usePluginRead, useRead, useStats } from '../../game/index.js';
import { Action, Countdown, Empty, Goods, Loading, Power } from '../../parts/index.js';
import { AssetSummary } from '../common/asset-summary.js';
import { Hero } from '../common/hero.js';
import { Enemies, lineupOf, Troop } from '../common/troop.js';

/** An encounter, with what it costs and pays, and the ways to fight it. */
export function Fight({ encounterId }: { encounterId: string }) {
  const guild = useGuild();
  const catalogue = useCatalogue();
  const power = useStats()?.power;
  const query = useRead('encounters.list', {});
  const stops = usePluginRead('campaigns', 'guild.campaigns')?.campaigns.flatMap(({ encounters }) => encounters);
  if (!query.data) return <Loading query={query} />;
  const encounter = catalogue.entry('encounters', encounterId);
  const state = query.data.encounters.find(({ id }) => id === encounterId);
  if (!encounter || !state) return <Empty icon="swords">This battle is not open now.</Empty>;

  const { cost, rewards, firstClearRewards, relicIds, gridId, description } = encounter;
  const stop = stops?.find(({ id }) => id === encounterId);
  const lock =
    stop?.status === 'locked'
      ? 'Win the battle before this one first.'
      : state.locked && 'This opens as your guild grows.';
  const start = { op: 'battles.start', price: cost, disabled: !!lock, className: 'grow' } as const;
  return (
    <div className="page">
      <Hero
        title={catalogue.name('encounters', encounterId)}
        text={description}
        seed={encounterId}
        backTo={stop ? '/campaign' : '/skirmishes'}
      >
        <Enemies encounterId={encounterId} size={112} />
      </Hero>
      <div className="columns">
        <section className="stack">
          {lock && <p className="notice">{lock}</p>}
          <div className="row wrap">
            <Action {...start} tone={gridId ? 'plain' : 'gold'} icon="swords" input={{ encounterId }}>
              Fight
            </Action>
            <Action
              {...start}
              tone={gridId ? 'gold' : 'plain'}
              icon={gridId ? 'grid' : 'spark'}
              input={{ encounterId, live: true }}
            >
              Fight by hand
            </Action>
          </div>
          <small className="muted">
            By hand, you {gridId ? 'move each unit yourself, in turns' : "cast your guildmaster's spells yourself"}.
          </small>
          <div className="card stack tight">
            <div className="row">
              <b className="grow">For a win</b>
              {state.paidWinsLeft === 0 ? (
                <small className="muted">Nothing more for now</small>
              ) : (
                <Goods goods={rewards} />
              )}
            </div>
            {!state.cleared && entriesOf(firstClearRewards).length > 0 && (
              <div className="row">
                <b className="grow">For the first win</b>
                <Goods goods={firstClearRewards} />
              </div>
            )}
            {state.paidWinsLeft !== null && (
              <div className="row">
                <small className="muted grow">{plural(state.paidWinsLeft, 'paid win')} left</small>
                <Countdown label="Renews in" to={state.resetsAt} />
              </div>
            )}
          </div>
          <Link href="/formation" className="card row">
            <div className="grow">
              <h3>Your team</h3>
              <Power value={power} />
            </div>
            <Troop units={lineupOf(guild)} size={56} />
          </Link>
        </section>
        <section className="stack">
          <h2>Enemies</h2>
          {[...new Set(relicIds)].map((id) => (
            <div key={id} className="card">
              <AssetSummary asset={`relic:${id}`} amount={relicIds.filter((other) => other === id).length} />
            </div>
          ))}
        </section>
      </div>
    </div>
  );
}
