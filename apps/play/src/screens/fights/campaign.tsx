import { type CSSProperties, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import type { Output } from '#client';
import { useCatalogue, useRead } from '../../game/index.js';
import { Figure, Icon, Landscape, Loading } from '../../parts/index.js';

type CampaignView = Output<'guild.campaigns'>['campaigns'][number];

/** How far a stop lies across the road's box, from 0 to 100. */
const acrossAt = (stop: number) => (stop % 2 ? 71 : 29) + 7 * Math.sin(stop * 2.4);

/** A curve through the first stops, with one unit for each along it. */
function trail(stops: number): string {
  const curves = Array.from({ length: Math.max(0, stops - 1) }, (_, from) => {
    const [start, end] = [acrossAt(from), acrossAt(from + 1)];
    return `C${start} ${from + 1} ${end} ${from + 1} ${end} ${from + 1.5}`;
  });
  return `M${acrossAt(0)} 0.5${curves.join('')}`;
}

/** It runs down a phone and across a laptop. The style sheet shows one of the two trails. */
function Road({ campaign: { id, encounters } }: { campaign: CampaignView }) {
  const catalogue = useCatalogue();
  const next = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    next.current?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, []);
  const count = encounters.length;
  const cleared = encounters.filter(({ status }) => status === 'cleared').length;
  const trails = [
    <path key="all" d={trail(count)} />,
    <path key="walked" className="walked" d={trail(Math.min(count, cleared + 1))} />,
  ];
  return (
    <section className="hero campaign">
      <Landscape seed={id} mood="forest" />
      <header>
        <h1>{catalogue.name('campaigns', id)}</h1>
        <p>
          {cleared} of {count} won
        </p>
      </header>
      <div className="road-scroll">
        <div className="road" style={{ '--stops': count } as CSSProperties}>
          <svg className="down" viewBox={`0 0 100 ${count}`} preserveAspectRatio="none" aria-hidden>
            {trails}
          </svg>
          <svg className="across" viewBox={`0 0 ${count} 100`} preserveAspectRatio="none" aria-hidden>
            <g transform="matrix(0 1 1 0 0 0)">{trails}</g>
          </svg>
          {encounters.map(({ id: encounterId, status }, stop) => (
            <Link
              key={encounterId}
              ref={status === 'open' ? next : undefined}
              href={`/fight/${encounterId}`}
              className={`stop ${status}`}
              style={
                { '--along': `${((stop + 0.5) / count) * 100}%`, '--across': `${acrossAt(stop)}%` } as CSSProperties
              }
            >
              <span className="disc">
                <Figure relicId={catalogue.entry('encounters', encounterId)?.relicIds.at(-1)} size={64} isEnemy />
                <Icon name={({ cleared: 'check', open: 'play', locked: 'lock' } as const)[status]} />
              </span>
              <b>{catalogue.name('encounters', encounterId)}</b>
            </Link>
          ))}
        </div>
      </div>
    </section>
  );
}

export function Campaign() {
  const query = useRead('guild.campaigns', {});
  if (!query.data) return <Loading query={query} />;
  return (
    <div className="page">
      {query.data.campaigns.map((campaign) => (
        <Road key={campaign.id} campaign={campaign} />
      ))}
    </div>
  );
}
