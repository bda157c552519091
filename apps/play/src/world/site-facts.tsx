import type { MapObject } from '#client';
import { type Allegiance, areAllies } from '#render';
import { formatNumber, plural, useCatalogue, useRead } from '../game/index.js';
import { Art, Countdown, Goods, Meter } from '../parts/index.js';
import { useWorld } from './world.js';

export const AllianceName = ({ id }: { id: string }) =>
  useRead('alliances.get', { allianceId: id }).data?.name ?? 'an alliance';

/** Whose it is, as the rest of a line. */
export function Holder({ object }: { object: Allegiance }) {
  const { home } = useWorld();
  if (object.guildId === home.guildId) return '· Yours';
  if (areAllies(object, home)) return '· Your alliance';
  if (!object.allianceId) return object.guildId && '· Another guild';
  return (
    <>
      · <AllianceName id={object.allianceId} />
    </>
  );
}

export const WarLine = ({
  phase,
  allianceId = '',
  startAt,
  endAt,
}: Pick<MapObject, 'phase' | 'allianceId' | 'startAt' | 'endAt'>) => (
  <p className="world-war">
    {phase === 'siege' ? 'Besieged by' : 'War declared by'} <AllianceName id={allianceId} />{' '}
    <Countdown to={phase === 'siege' ? endAt : startAt} label={phase === 'siege' ? 'ends in' : 'starts in'} />
  </p>
);

function Guard({ encounterId }: { encounterId: string | undefined }) {
  const catalogue = useCatalogue();
  return (
    <p className="muted">{encounterId ? `A fight: ${catalogue.name('encounters', encounterId)}.` : 'Unguarded.'}</p>
  );
}

function Strength({ site }: { site: MapObject }) {
  const { scene, home } = useWorld();
  const full = scene.fullStrengthOf(site);
  const attackers = scene.attackersOf(site).length;
  const bar = (label: string, value = 0, max = 0, tone: 'gold' | 'green') =>
    max > 0 && (
      <div className="grow">
        <small>
          {label} <b>{formatNumber(value)}</b> / {formatNumber(max)}
        </small>
        <Meter {...{ label, value, max, tone }} />
      </div>
    );
  const isOpenToWar =
    site.kind === 'city' && !areAllies(site, home) && !scene.warsOn(site.id).some((war) => areAllies(war, home));
  return (
    <>
      <div className="row">
        {bar('Garrison', site.garrison, full?.garrison, 'gold')}
        {bar('Walls', site.durability, full?.durability, 'green')}
      </div>
      <Countdown to={site.shieldUntil} label="Shielded for" />
      {scene.warsOn(site.id).map((war) => (
        <WarLine key={war.id} {...war} />
      ))}
      {attackers > 0 && <p className="world-war">Under attack by {plural(attackers, 'march', 'marches')}.</p>}
      {!home.allianceId && ['city', 'camp', 'pass', 'dock'].includes(site.kind) ? (
        <p className="muted">Only an alliance can take it.</p>
      ) : (
        isOpenToWar && (
          <p className="muted">To take it, capture one of its camps, build that, declare war, and rally there.</p>
        )
      )}
    </>
  );
}

export function SiteFacts({ site }: { site: MapObject }) {
  const { nodes, monsters } = useCatalogue().settings.world;
  const node = site.kind === 'node' && nodes.find(({ id }) => id === site.name);
  const monster = site.kind === 'monster' && monsters.find(({ id }) => id === site.name);
  if (node) {
    return (
      <>
        <p className="row">
          <Art asset={node.currency} size={28} />
          <span>
            <b>{formatNumber(site.amount ?? 0)}</b> left, at {formatNumber(node.perSecond * 60)} a minute
          </span>
        </p>
        {!site.guildId && <Guard encounterId={node.guardEncounterId} />}
      </>
    );
  }
  if (monster) {
    return (
      <>
        <p className="row">
          Loot <Goods goods={monster.loot} />
        </p>
        <Guard encounterId={monster.encounterId} />
      </>
    );
  }
  return site.durability !== undefined && <Strength site={site} />;
}
