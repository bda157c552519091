import type { UnitSpec } from '../../schema/teams.js';
import { asShare, LIKELY_PERCENT } from './amounts.js';
import { type Check, type Design, listed, type Placed } from './design.js';

function checkPlaces(units: Placed<Pick<UnitSpec, 'x' | 'y'>>[]): void {
  const taken = new Set<string>();
  for (const [{ x, y }, spot] of units) {
    if (x === undefined || y === undefined) continue;
    if (taken.has(`${x} ${y}`)) spot.at('x').warn(`Another unit already stands at x ${x}, y ${y}.`);
    taken.add(`${x} ${y}`);
  }
}

function checkUnits(design: Design, units: Placed<UnitSpec>[], isOnGrid: boolean): void {
  checkPlaces(units);
  for (const [{ cell, ai, aiProfileId, itemIds = [] }, spot] of units) {
    if (cell && !isOnGrid) spot.at('cell').warn('The encounter has no "gridId", so "x" and "y" place its units.');
    if (ai && aiProfileId) spot.at('aiProfileId').warn('"ai" takes the place of this profile.');
    const slots = new Set<string | undefined>();
    for (const [id, at] of listed(itemIds, spot.at('itemIds'))) {
      const slot = design.get('items', id)?.slot;
      if (slot !== undefined && slots.has(slot))
        at.warn(`It already wears an item of the slot "${slot}", which no player could.`);
      slots.add(slot);
    }
  }
}

const encounters: Check = (design) => {
  const { drawSeconds } = design.pack.settings;
  for (const [{ team, gridId }, encounter] of design.entries('encounters')) {
    const spot = encounter.at('team');
    checkUnits(design, listed(team.units, spot.at('units')), gridId !== undefined);
    for (const [{ units, time = 0 }, at] of listed(team.waves ?? [], spot.at('waves'))) {
      checkUnits(design, listed(units, at.at('units')), gridId !== undefined);
      if (time >= drawSeconds) at.at('time').warn(`A battle ends after ${drawSeconds} seconds, before this.`);
    }
    const leader = design.get('guildmasters', team.guildmasterId);
    if (!team.spellIds || (team.guildmasterId !== undefined && !leader)) continue;
    const spells = new Set(leader?.spells.map(({ abilityId }) => abilityId));
    for (const [id, at] of listed(team.spellIds, spot.at('spellIds'))) {
      if (!spells.has(id))
        at.problem(leader ? `"${leader.id}" has no spell "${id}".` : 'The team has no "guildmasterId" to cast this.');
    }
  }
};

const guildmasters: Check = (design) => {
  const { defaultGuildmasterId } = design.pack.settings;
  for (const [{ id, startingSet, spells, spellSlots }, spot] of design.entries('guildmasters')) {
    const { vessels } = startingSet;
    checkPlaces(listed(vessels, spot.at('startingSet', 'vessels')));
    if (id === defaultGuildmasterId && vessels.length > 0 && vessels.every(({ x, y }) => (x ?? y) === undefined))
      spot
        .at('startingSet', 'vessels')
        .warn('No vessel has an "x" and a "y", so a new guild has no lineup to fight with.');
    if (spellSlots === 0 && spells.length > 0)
      spot.at('spellSlots').warn('With no slot, a guild brings none of its spells.');
  }
};

const overtime: Check = ({ pack, settings }) => {
  const { overtimeSeconds, drawSeconds, overtimeDamagePerSecond: rise } = pack.settings;
  const [start, rate] = [settings.at('overtimeSeconds'), settings.at('overtimeDamagePerSecond')];
  if (start.isWritten && rise > 0 && overtimeSeconds > drawSeconds)
    start.warn(`A battle ends after ${drawSeconds} seconds, before overtime begins.`);
  if (rise >= LIKELY_PERCENT) rate.warn(`This adds ${rise * 100}% each second. ${asShare(rise)}`);
};

export const TEAM_CHECKS = [encounters, guildmasters, overtime];
