import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { BattleView, Output } from '#client';
import { BattleScene } from '#render';
import { entriesOf, formatShort, isRaidAttack, useClient, useGoBack, useRead, useSession } from '../game/index.js';
import { Art, Button, Goods, Icon, Loading, Meter, Sheet } from '../parts/index.js';
import { useSides } from './sides.js';

type Units = Output<'battles.report'>['units'];

const total = (amounts: Record<string, number>) => Object.values(amounts).reduce((sum, amount) => sum + amount, 0);

const COLUMNS = [
  ['Dealt', 'gold', (unit: Units[number]) => total(unit.damageDealt)],
  ['Taken', 'red', (unit: Units[number]) => total(unit.damageTaken)],
  ['Healed', 'green', (unit: Units[number]) => unit.healingDone],
] as const;

/** Waits until a battle has settled. After that it never changes. */
export function useOutcome(id: string) {
  const client = useClient();
  return useQuery({
    queryKey: ['outcome', id],
    queryFn: () => client.outcome(id),
    staleTime: ({ state }) => (state.data ? 'static' : 0),
  });
}

function Report({ scene, units, ownLabel }: { scene: BattleScene; units: Units; ownLabel: string }) {
  // The report also knows the units that stayed hidden in a live battle.
  const names = new BattleScene(
    { ...scene.log, units: units as BattleScene['log']['units'], events: [] },
    scene.legend,
  );
  const rows = units
    .map((unit, index) => ({ ...unit, index }))
    .filter(
      (unit) =>
        unit.team !== 'neutral' && ((unit.relicId && !unit.object) || COLUMNS.some(([, , read]) => read(unit) >= 1)),
    );
  const most = Math.max(1, ...rows.flatMap((unit) => COLUMNS.map(([, , read]) => read(unit))));
  return [true, false].map((isOwn) => (
    <table key={`${isOwn}`} className={isOwn ? 'battle-report' : 'battle-report enemy'}>
      <thead>
        <tr>
          <th>{isOwn ? ownLabel : 'Enemy'}</th>
          {COLUMNS.map(([label]) => (
            <th key={label}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows
          .filter(({ team }) => (team === scene.side) === isOwn)
          .map((unit) => (
            <tr key={unit.index} className={unit.diedAtTick === null ? undefined : 'fallen'}>
              <th scope="row">
                <span className="row">
                  <Art asset={unit.relicId ? `relic:${unit.relicId}` : `guildmaster:${unit.guildmasterId}`} size={32} />
                  {names.unitName(unit.index)}
                </span>
              </th>
              {COLUMNS.map(([label, tone, read]) => (
                <td key={label}>
                  {formatShort(Math.round(read(unit)))}
                  <Meter value={Math.round(read(unit))} max={Math.round(most)} label={label} tone={tone} />
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  ));
}

function Rewards({ battle, side }: { battle: BattleView; side: 'a' | 'b' }) {
  const { rewards, choiceId, ratingChange, winner, encounterId } = battle;
  const rating = (ratingChange ?? 0) * (side === 'a' ? 1 : -1);
  const isPaid = entriesOf(rewards).length > 0 || choiceId !== null;
  return (
    <>
      {isPaid && <Goods goods={rewards} hasChoice={choiceId !== null} large />}
      {rating !== 0 && (
        <p className="battle-rating">
          <Icon name="trophy" /> {rating > 0 ? `+${rating}` : rating} rating
        </p>
      )}
      {battle.kind === 'raid' && <p className="muted">Your damage counts toward the alliance's raid.</p>}
      {!isPaid && encounterId && (
        <p className="muted">
          {winner === side ? 'This win pays no reward.' : 'Try another formation, or stronger relics.'}
        </p>
      )}
    </>
  );
}

interface ResultProps {
  battle: BattleView;
  scene: BattleScene;
  winner: string;
  onWatch: () => void;
}

export function Result({ battle, scene, winner, onWatch }: ResultProps) {
  const { id } = battle;
  const { isSpectator, names } = useSides(battle);
  const session = useSession();
  const goBack = useGoBack();
  const outcome = useOutcome(id);
  const isSettled = outcome.data?.status === 'done';
  const report = useRead('battles.report', isSettled && { id });
  // The wallet and the quests have changed.
  useEffect(() => void (isSettled && session.refresh()), [isSettled, session]);
  const isRaid = isRaidAttack({ kind: battle.kind, winner });
  const verdict = isRaid || winner === 'draw' ? 'Draw' : winner === scene.side ? 'Victory' : 'Defeat';
  const footer = (
    <>
      <Button icon="play" onClick={onWatch}>
        Watch again
      </Button>
      <Button tone="gold" onClick={goBack}>
        Continue
      </Button>
    </>
  );
  return (
    <Sheet
      title={isRaid ? 'Attack complete' : verdict}
      className={`battle-result ${verdict.toLowerCase()}`}
      onClose={goBack}
      footer={footer}
    >
      {isSpectator ? (
        <p className="muted">
          {names.a} against {names.b}
        </p>
      ) : (
        outcome.data && <Rewards battle={outcome.data} side={scene.side} />
      )}
      {report.data ? (
        <Report scene={scene} units={report.data.units} ownLabel={isSpectator ? 'Attackers' : 'Your team'} />
      ) : (
        <Loading query={isSettled ? report : outcome} />
      )}
    </Sheet>
  );
}
