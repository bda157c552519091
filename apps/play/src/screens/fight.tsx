import { useCatalogue, useChange } from '../game/index.js';
import { Button } from '../parts/index.js';

export function FightScreen({ encounterId }: { encounterId: string }) {
  const { change, isBusy } = useChange();
  return (
    <div className="page">
      <h1>{useCatalogue().name('encounters', encounterId)}</h1>
      <Button tone="gold" isBusy={isBusy} onClick={() => void change('battles.start', { encounterId })}>
        Fight
      </Button>
      <Button isBusy={isBusy} onClick={() => void change('battles.start', { encounterId, live: true })}>
        Fight by hand
      </Button>
    </div>
  );
}
