import { UNIT_FACTS } from '../formula-names.js';
import { visitPack, type LintPass } from './pass.js';

const distinctPoolNames: LintPass = (pack, report, known) => {
  for (const { id } of pack.pools) {
    if (!Object.hasOwn(UNIT_FACTS, id) && !known.ids('attributes').has(id)) continue;
    report('pools', id, ['id'], `Formulas already read something else as "self.${id}". Choose another id.`);
  }
};

/** Grids and `spawn` place objects, and teams hold everything else. */
const objectsInTheirPlace: LintPass = (pack, report) => {
  const isObject = new Map(pack.relics.map(({ id, object }) => [id, object !== undefined]));
  visitPack(pack, report, (part, fault) => {
    const key = 'objectId' in part ? 'objectId' : 'relicId';
    const id = part[key];
    const needsObject = key === 'objectId' || part.type === 'spawn';
    if (typeof id !== 'string' || isObject.get(id) !== !needsObject) return;
    const message = needsObject ? 'needs an "object" field to be placed' : 'is an object, and cannot join a team';
    fault([key], `The relic "${id}" ${message}.`);
  });
};

const startCellsOnFloor: LintPass = (pack, report) => {
  const grids = new Map(pack.grids.map((grid) => [grid.id, grid]));
  for (const { id, gridId = '', team } of pack.encounters) {
    const grid = grids.get(gridId);
    const taken = new Set<string>();
    team.units.forEach(({ cell }, place) => {
      if (!cell || !grid) return;
      const mark = grid.rows[cell.y]?.[cell.x] ?? '#';
      const spot = `${cell.x}, ${cell.y}`;
      if (mark === '#' || grid.legend[mark]?.objectId || taken.has(spot)) {
        report('encounters', id, ['team', 'units', place, 'cell'], `(${spot}) is no free cell of "${gridId}".`);
      }
      taken.add(spot);
    });
  }
};

export const TACTICS_PASSES = [distinctPoolNames, objectsInTheirPlace, startCellsOnFloor];
