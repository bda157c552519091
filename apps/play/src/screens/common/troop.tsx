import type { GuildView } from '#client';
import { useCatalogue } from '../../game/index.js';
import { Figure } from '../../parts/index.js';

export interface Unit {
  vesselId?: string;
  relicId: string | null;
}

const MOST_SHOWN = 8;

export const lineupOf = ({ lineup, roster }: GuildView): Unit[] =>
  lineup.map(({ vesselId }) => ({
    vesselId,
    relicId: roster.find((vessel) => vessel.vesselId === vesselId)?.equippedRelicId ?? null,
  }));

/** Units that stand side by side. They shrink to fit. */
export function Troop({ units, size, isEnemy }: { units: readonly Unit[]; size: number; isEnemy?: boolean }) {
  const catalogue = useCatalogue();
  return (
    <div className="troop">
      {units.slice(0, MOST_SHOWN).map(({ vesselId, relicId }, place) => (
        <span key={place} title={relicId ? catalogue.name('relics', relicId) : undefined}>
          <Figure vesselId={vesselId} relicId={relicId} size={size} isEnemy={isEnemy} />
        </span>
      ))}
    </div>
  );
}

export function Enemies({ encounterId, size }: { encounterId: string; size: number }) {
  const relicIds = useCatalogue().entry('encounters', encounterId)?.relicIds ?? [];
  return <Troop units={relicIds.map((relicId) => ({ relicId }))} size={size} isEnemy />;
}
