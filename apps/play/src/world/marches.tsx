import { exactPlaceAt, MarchState } from '#client';
import { entriesOf, formatSpan, useCatalogue, useChange, useNow } from '../game/index.js';
import { Art, Button, Goods, Icon, Meter } from '../parts/index.js';
import { isReturning, leaderOf, marchText } from './words.js';
import { type March, useWorld } from './world.js';

const FIGHTING: readonly number[] = [MarchState.fighting, MarchState.waiting];

export const takesOrders = ({ state }: March): boolean => !FIGHTING.includes(state) && state !== MarchState.retreating;

/** How long until a time. The map's pushes say when it has come, so this reads nothing. */
function TimeLeft({ to }: { to: number | null }) {
  const leftMs = (to ?? 0) - useNow();
  return leftMs > 0 && <span>{formatSpan(leftMs)}</span>;
}

/** The guild's marches, and those that come for it. A tap brings one into view. */
export function MarchChips() {
  const { marches, incoming, scene, visit } = useWorld();
  const catalogue = useCatalogue();
  const placeOf = (march: March) => {
    const seen = scene.marches.get(march.id);
    return { ...(seen ? scene.placeOf(seen) : placeOnPath(march, scene.now())), id: march.id };
  };
  return (
    <div className="world-marches" role="group" aria-label="Marches">
      {marches.map((march) => (
        <button key={march.id} type="button" title={leaderOf(catalogue, march)} onClick={() => visit(placeOf(march))}>
          <Art asset={`vessel:${march.vessels[0]!.vesselId}`} size={32} />
          <b>{marchText(march)}</b>
          <TimeLeft to={march.arriveAt ?? march.dueAt} />
        </button>
      ))}
      {incoming.map(({ marchId, target, arriveAt }) => (
        <button key={marchId} type="button" className="threat" onClick={() => visit(target)}>
          <Icon name="swords" />
          <b>Attack on your {target.kind}</b>
          <TimeLeft to={arriveAt} />
        </button>
      ))}
    </div>
  );
}

/** Where a march is that has walked out of the viewport. */
function placeOnPath({ x, y, path, departAt, arriveAt }: March, now: number) {
  if (departAt === null || arriveAt === null) return { x, y };
  const lengths = path.slice(1).map((to, leg) => Math.hypot(to.x - path[leg]!.x, to.y - path[leg]!.y));
  const tileMs = (arriveAt - departAt) / lengths.reduce((sum, length) => sum + length, 0);
  const turns = path.map((turn) => turn.y * 4096 + turn.x);
  return exactPlaceAt({ id: 0, kind: 'march', x, y, path: turns, departAt, tileMs }, now);
}

/** The card's part for a march of the guild's own. */
export function OwnMarch({ march }: { march: March }) {
  const { worldId, home } = useWorld();
  const { change, isBusy } = useChange();
  const catalogue = useCatalogue();
  const order = (type: 'recall' | 'stay') => void change('marches.order', { worldId, marchId: march.id, order: type });
  const isHomebound = isReturning(march) && march.order?.x === home.x && march.order.y === home.y;
  return (
    <>
      <div className="row wrap">
        {march.vessels.map(({ vesselId, health }) => (
          <span key={vesselId} className="world-hero">
            <Art asset={`vessel:${vesselId}`} size={40} />
            <Meter
              value={Math.round(health * 100)}
              max={100}
              tone={health < 0.35 ? 'red' : 'green'}
              label={catalogue.name('vessels', vesselId)}
            />
          </span>
        ))}
        <span className="grow" />
        {entriesOf(march.load).length > 0 && <Goods goods={march.load} />}
      </div>
      <div className="row">
        <b className="grow">
          {marchText(march)} <TimeLeft to={march.arriveAt ?? march.dueAt} />
        </b>
        {takesOrders(march) && march.departAt !== null && (
          <Button isBusy={isBusy} onClick={() => order('stay')}>
            Halt
          </Button>
        )}
        {takesOrders(march) && !isHomebound && (
          <Button tone="gold" isBusy={isBusy} onClick={() => order('recall')}>
            Recall
          </Button>
        )}
      </div>
    </>
  );
}
