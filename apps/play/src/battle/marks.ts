// What a tap on each cell of the board does.
import type { BattleScene } from '#render';
import type { Action, Command, Match, Unit } from './match.js';

export interface Mark {
  x: number;
  y: number;
  look: 'move' | 'attack' | 'aim' | 'help' | 'selected' | 'ready' | 'unit';
  label: string;
  /** An order to give, or else a unit to select. */
  does: Command | number;
}

/** An ability that the player has chosen, and is about to aim. */
export interface Choice {
  owner: Unit;
  abilityId: string;
}

export const actionFor = ({ actions }: Match, { owner, abilityId }: Choice): Action | undefined =>
  actions.find(
    (action) => action.abilityId === abilityId && action.unit === (owner.guildmasterId ? undefined : owner.unit),
  );

export const castOf = ({ owner, abilityId }: Choice, aim: { target?: number; x?: number; y?: number }): Command =>
  owner.guildmasterId ? { type: 'spell', abilityId, ...aim } : { type: 'ability', unit: owner.unit, abilityId, ...aim };

export const canAct = ({ actions }: Match, { unit }: Unit): boolean => actions.some((action) => action.unit === unit);

export const targetsOf = ({ units }: Match, action: Action | undefined) =>
  units.filter(({ unit, guildmasterId }) => !guildmasterId && action?.targets.includes(unit));

const cellName = ({ x, y }: { x: number; y: number }) => `column ${x + 1}, row ${y + 1}`;

function aimingMarks(match: Match, scene: BattleScene, choice: Choice): Mark[] {
  const action = actionFor(match, choice);
  const name = scene.name(choice.abilityId, 'abilities');
  return [
    ...(action?.cells ?? []).map(({ x, y }): Mark => {
      return { x, y, look: 'aim', label: `${name} at ${cellName({ x, y })}`, does: castOf(choice, { x, y }) };
    }),
    ...targetsOf(match, action).map(({ x, y, unit, team }): Mark => {
      const look = team === scene.side ? 'help' : 'attack';
      return { x, y, look, label: `${name} on ${scene.unitName(unit)}`, does: castOf(choice, { target: unit }) };
    }),
  ];
}

function orderMarks(match: Match, scene: BattleScene, unit: number): Mark[] {
  const action = (type: string) => match.actions.find((one) => one.type === type && one.unit === unit);
  const onTargets = (type: 'attack' | 'door', verb: (target: Unit) => string) =>
    targetsOf(match, action(type)).map((target): Mark => {
      const label = `${verb(target)} ${scene.unitName(target.unit)}`;
      return {
        x: target.x,
        y: target.y,
        look: type === 'door' ? 'help' : 'attack',
        label,
        does: { type, unit, target: target.unit },
      };
    });
  const moves = (action('move')?.cells ?? []).map(({ x, y }): Mark => {
    return { x, y, look: 'move', label: `Move to ${cellName({ x, y })}`, does: { type: 'move', unit, x, y } };
  });
  // A tap on an open door walks into it. The panel has a button to close it.
  return [
    ...onTargets('attack', () => 'Attack'),
    ...onTargets('door', ({ open }) => (open ? 'Close' : 'Open')),
    ...moves,
  ];
}

/** Returns one mark for each cell. If several fall on one cell, the last one wins. */
export function marksOf(match: Match, selected: Unit | undefined, choice: Choice | undefined): Mark[] {
  const { scene } = match.playback;
  const bodies = match.units
    .filter(({ alive, guildmasterId }) => alive && !guildmasterId)
    .sort((one, other) => Number(!one.object) - Number(!other.object))
    .map((unit): Mark => {
      const look = unit === selected ? 'selected' : canAct(match, unit) ? 'ready' : 'unit';
      return { x: unit.x, y: unit.y, look, label: `Select ${scene.unitName(unit.unit)}`, does: unit.unit };
    });
  const orders = choice ? aimingMarks(match, scene, choice) : selected ? orderMarks(match, scene, selected.unit) : [];
  return [...new Map([...bodies, ...orders].map((mark) => [cellName(mark), mark])).values()];
}
