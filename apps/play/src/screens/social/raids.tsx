import { Link } from 'wouter';
import type { Output } from '#client';
import { formatNumber, plural, usePluginRead, useRead } from '../../game/index.js';
import { Action, Countdown, Empty, Goods, Loading, Meter, Reward } from '../../parts/index.js';
import { Hero } from '../common/hero.js';
import { Ranking } from '../common/ranking.js';
import { Enemies } from '../common/troop.js';

type RaidView = Output<'raids.list'>['raids'][number];

function Attackers({ raidId }: { raidId: string }) {
  const attackers = useRead('raids.get', { raidId }).data?.attackers.toSorted(
    (one, other) => other.damage - one.damage,
  );
  const entries = attackers?.map(({ guildId, name, damage }, place) => ({
    rank: place + 1,
    id: guildId,
    name,
    score: damage,
  }));
  return entries && <Ranking entries={entries} />;
}

function Boss({ raid, boss }: { raid: RaidView; boss: NonNullable<RaidView['boss']> }) {
  const { id: raidId, attemptsLeft, isLocked } = raid;
  return (
    <div className="columns">
      <section className="stack">
        <div className="card stack tight">
          <div className="row spread">
            <b>
              {boss.health > 0
                ? `${formatNumber(boss.health)} / ${formatNumber(boss.maxHealth)} health`
                : 'The boss has fallen'}
            </b>
            <Countdown label="Ends in" to={boss.endsAt} />
          </div>
          <Meter tone="red" label="The boss's health" value={boss.health} max={boss.maxHealth} />
        </div>
        {isLocked && <p className="notice">You can attack once your guild has grown.</p>}
        {raid.canClaim && (
          <Action tone="green" size="large" op="raids.claim" input={{ raidId }}>
            Claim your share
          </Action>
        )}
        {boss.health > 0 && (
          <Action
            tone="gold"
            size="large"
            icon="swords"
            op="raids.attack"
            input={{ raidId }}
            price={raid.price}
            disabled={isLocked || attemptsLeft === 0}
          >
            Attack
          </Action>
        )}
        {boss.health > 0 && <small className="muted">The damage that you deal counts, even in a defeat.</small>}
        <div className="row spread">
          <small className="muted">{attemptsLeft !== null && `${plural(attemptsLeft, 'attack')} left`}</small>
          <Countdown label="Renews in" to={raid.attemptsResetAt} />
        </div>
        <div className="card stack tight">
          <div className="row spread">
            Shared by damage <Goods goods={boss.pool} />
          </div>
          {boss.killReward && (
            <div className="row spread">
              For each, if it falls <Reward of={boss.killReward} />
            </div>
          )}
        </div>
      </section>
      <section className="stack">
        <h2>Damage dealt</h2>
        <Attackers raidId={raidId} />
      </section>
    </div>
  );
}

export function Raids() {
  const query = useRead('raids.list', {});
  const allianceId = usePluginRead('alliances', 'alliances.mine')?.allianceId;
  if (!query.data) return <Loading query={query} />;
  if (query.data.raids.length === 0) return <Empty icon="skull">No boss is about.</Empty>;
  return (
    <div className="page">
      {query.data.raids.map((raid) => (
        <section key={raid.id} className="stack">
          <Hero title={raid.name} text={raid.description} seed={raid.id} mood="ember">
            <Enemies encounterId={raid.encounterId} size={150} />
          </Hero>
          {raid.boss ? (
            <Boss raid={raid} boss={raid.boss} />
          ) : (
            // A guild without an alliance is shown no boss, even while there is one.
            allianceId && <Countdown label="The next boss comes in" to={raid.nextStartsAt} />
          )}
          {!allianceId && (
            <Link href="/alliance" className="button gold">
              Join an alliance to raid
            </Link>
          )}
        </section>
      ))}
    </div>
  );
}
