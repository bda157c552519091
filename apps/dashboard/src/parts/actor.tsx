import { alliancesContract } from '#plugins/contracts';
import { useGameHas } from '../api.js';
import { short } from '../format.js';
import { To } from './layout.js';

/** An actor of any kind, linked to its page if this game has one for it. */
export function ToActor({ kind, id }: { kind: string; id: string }) {
  const hasAlliances = useGameHas()(alliancesContract.operations.inspectAlliance);
  const page = kind === 'guild' ? '/players' : kind === 'alliance' && hasAlliances && '/alliances';
  return (
    <span title={id}>
      {kind} {page ? <To href={`${page}/${id}`}>{short(id)}</To> : short(id)}
    </span>
  );
}
