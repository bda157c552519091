import { useState } from 'react';
import { useCatalogue, usePluginRead } from '../../game/index.js';
import { Action, Confirm } from '../../parts/index.js';
import { AssetSummary } from '../common/asset-summary.js';
import type { VesselView } from './gear.js';
import { idOf, Picker, Slot } from './picker.js';
import { Preview } from './stats.js';

/** Levels, stars and whatever other paths the pack lets a vessel grow along. */
export function Ranks({ vessel: { vesselId, away } }: { vessel: VesselView }) {
  const catalogue = useCatalogue();
  const ranks = usePluginRead('growth', 'growth.list')?.vessels.find((one) => one.vesselId === vesselId)?.ranks ?? [];
  if (ranks.length === 0) return null;
  return (
    <>
      <h2>Training</h2>
      {ranks.map(({ pathId, rank, nextCost, locked }) => (
        <article key={pathId} className="card stack tight">
          <div className="row">
            <h3 className="grow">
              {catalogue.name('growthPaths', pathId)} <span className="highlight">{rank}</span>
            </h3>
            {nextCost && !locked ? (
              <Action
                tone="green"
                size="small"
                icon="up"
                op="growth.raise"
                input={{ vesselId, pathId, to: rank + 1, price: nextCost }}
                price={nextCost}
                disabled={away}
              >
                Raise
              </Action>
            ) : (
              <small className="muted">{nextCost ? 'The next opens as you play on' : 'At its highest'}</small>
            )}
          </div>
          {nextCost && (
            <Preview vesselId={vesselId} change={{ vessels: [{ vesselId, ranks: { [pathId]: rank + 1 } }] }} />
          )}
        </article>
      ))}
    </>
  );
}

export function Perks({ vessel: { vesselId, perkIds, away } }: { vessel: VesselView }) {
  const catalogue = useCatalogue();
  const [isPicking, setPicking] = useState(false);
  const close = () => setPicking(false);
  const known = [...new Set([...(catalogue.entry('vessels', vesselId)?.perkIds ?? []), ...perkIds])];
  const offered = catalogue.all('perks').filter(({ id, cost }) => cost && !known.includes(id));
  const canLearn = offered.length > 0 && perkIds.length < catalogue.settings.perkSlots;
  if (known.length === 0 && !canLearn) return null;
  return (
    <>
      <h2>Perks</h2>
      {known.map((perkId) => (
        <div key={perkId} className="card row">
          <AssetSummary asset={`perk:${perkId}`} />
          {perkIds.includes(perkId) && (
            <Confirm label="Forget" op="roster.forget" input={{ vesselId, perkId }}>
              This frees the slot. What the perk cost is not given back.
            </Confirm>
          )}
        </div>
      ))}
      {canLearn && <Slot asset={undefined} label="Teach a perk" disabled={away} onClick={() => setPicking(true)} />}
      {isPicking && (
        <Picker
          title="Teach a perk"
          assets={offered.map(({ id }) => `perk:${id}`)}
          none="There is nothing left to teach."
          onClose={close}
          details={(asset) => (
            <Preview vesselId={vesselId} change={{ vessels: [{ vesselId, perkIds: [...perkIds, idOf(asset)] }] }} />
          )}
          footer={(asset) =>
            asset && (
              <Action
                tone="gold"
                op="roster.teach"
                input={{ vesselId, perkId: idOf(asset) }}
                price={catalogue.entry('perks', idOf(asset))?.cost}
                onDone={close}
              >
                Teach
              </Action>
            )
          }
        />
      )}
    </>
  );
}
