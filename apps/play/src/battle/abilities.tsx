import { formatNumber, formatSpan, plural, useCatalogue, useRead } from '../game/index.js';
import { Art, Button } from '../parts/index.js';
import { actionFor, castOf, type Choice, targetsOf } from './marks.js';
import type { Command, Match, Unit } from './match.js';
import { poolName } from './unit-card.js';

const slotOf = ({ owner, abilityId }: Choice) => owner.abilities.find((slot) => slot.abilityId === abilityId)!;

/** With the numbers of the unit itself, where the server can work them out. */
function useDescription({ owner, abilityId }: Choice): string | undefined {
  const catalogue = useCatalogue();
  const built = useRead('roster.stats', {}).data?.units.find(
    ({ vesselId, relicId }) => vesselId === owner.vesselId && relicId === owner.relicId,
  );
  const entry = catalogue.entry('relics', owner.relicId) ?? catalogue.entry('guildmasters', owner.guildmasterId);
  const tooltips = [...(built?.abilities ?? []), ...(entry?.tooltips ?? []), ...catalogue.all('abilities')];
  return tooltips.find(({ id }) => id === abilityId)?.description;
}

/** Why an ability is not among the legal actions, as far as the view tells. */
function useObstacle({ playback: { scene } }: Match, choice: Choice): string {
  const catalogue = useCatalogue();
  const { roundSeconds } = catalogue.settings;
  const { readyInTicks, usesLeft, costs } = slotOf(choice);
  const { pools, resource, health } = choice.owner;
  const seconds = readyInTicks / scene.log.ticksPerSecond;
  const held = (pool: string) => pools[pool]?.value ?? { resource, health }[pool] ?? Infinity;
  const lacking = Object.keys(costs).find((pool) => held(pool) < costs[pool]!);
  if (usesLeft === 0) return 'No use is left.';
  if (seconds > 0)
    return `Ready in ${scene.log.grid ? plural(Math.ceil(seconds / roundSeconds), 'round') : formatSpan(seconds * 1000)}.`;
  return lacking
    ? `Not enough ${poolName(catalogue, choice.owner, lacking)}.`
    : 'It has no target, or cannot be used now.';
}

interface TooltipProps {
  match: Match;
  choice: Choice;
  /** Absent while no order can be given. */
  onOrder: ((command: Command) => void) | undefined;
}

export function Tooltip({ match, choice, onOrder }: TooltipProps) {
  const { scene } = match.playback;
  const catalogue = useCatalogue();
  const [action, obstacle, { costs, usesLeft }] = [
    actionFor(match, choice),
    useObstacle(match, choice),
    slotOf(choice),
  ];
  // In real time the server chooses the target, since units do not stand still to be tapped.
  const isAimed = !!scene.log.grid && catalogue.entry('abilities', choice.abilityId)?.activation !== 'self';
  const facts = [
    ...Object.entries(costs).map(([pool, cost]) => `${poolName(catalogue, choice.owner, pool)} ${formatNumber(cost)}`),
    ...(usesLeft ? [`${plural(usesLeft, 'use')} left`] : []),
  ];
  return (
    <div className="battle-card" role="status">
      <div className="grow">
        <h3>
          {catalogue.name('abilities', choice.abilityId)} <small className="muted">{facts.join(' · ')}</small>
        </h3>
        <p>
          {useDescription(choice)}{' '}
          {action ? isAimed && <b className="positive">Tap a target.</b> : <b className="negative">{obstacle}</b>}
        </p>
      </div>
      {action && !isAimed && (
        <Button tone="green" disabled={!onOrder} onClick={() => onOrder?.(castOf(choice, {}))}>
          Use
        </Button>
      )}
    </div>
  );
}

interface AbilitiesProps extends Omit<TooltipProps, 'choice'> {
  selected: Unit | undefined;
  choice: Choice | undefined;
  onChoose: (choice: Choice | undefined) => void;
}

/** The selected unit's abilities and the guildmaster's spells. One that cannot be used can still be read. */
export function Abilities({ match, selected, choice, onChoose, onOrder }: AbilitiesProps) {
  const catalogue = useCatalogue();
  const guildmaster = match.units.find(({ guildmasterId, team }) => guildmasterId && team === match.state.side);
  const choices = [selected, guildmaster].flatMap((owner) =>
    [...new Set(owner?.abilities.map(({ abilityId }) => abilityId))].map((abilityId) => ({ owner: owner!, abilityId })),
  );
  const doors = match.actions.find(({ type, unit }) => type === 'door' && unit === selected?.unit);
  return (
    <div className="battle-abilities" role="group" aria-label="Abilities">
      {targetsOf(match, doors).map(({ unit, open }) => (
        <button
          key={unit}
          type="button"
          disabled={!onOrder}
          onClick={() => onOrder?.({ type: 'door', unit: selected!.unit, target: unit })}
        >
          <Art asset="ability:key" size={30} bare />
          {open ? 'Close' : 'Open'} {match.playback.scene.unitName(unit)}
        </button>
      ))}
      {choices.map((one) => {
        const isChosen = one.abilityId === choice?.abilityId && one.owner.unit === choice.owner.unit;
        return (
          <button
            key={`${one.owner.unit} ${one.abilityId}`}
            type="button"
            className={[one.owner.guildmasterId && 'spell', !actionFor(match, one) && 'spent']
              .filter(Boolean)
              .join(' ')}
            aria-pressed={isChosen}
            onClick={() => onChoose(isChosen ? undefined : one)}
          >
            <Art asset={`ability:${one.abilityId}`} size={30} bare />
            {catalogue.name('abilities', one.abilityId)}
          </button>
        );
      })}
    </div>
  );
}
