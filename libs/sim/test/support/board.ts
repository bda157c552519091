import { buildPack, STARTER_PACK } from '#content';
import { BattleError, compileRules, freezeInput, openLive } from '#sim';
import { readPack, STANDARD_FORMAT } from '../../../../test/support/packs.js';

export const { pack: tactics } = await readPack(`${STARTER_PACK}/../tactics`);

const LEGEND = {
  ...tactics.grids[0].legend,
  f: { surfaceIds: ['fire'] },
  F: { surfaceIds: ['fire'], magic: 'cursed' },
  W: { surfaceIds: ['water'], magic: 'blessed' },
  i: { surfaceIds: ['ice'] },
  s: { surfaceIds: ['steam'] },
  k: { surfaceIds: ['smoke'] },
};

/**
 * Opens a battle of the tactics pack, with some content of a test's own, in which team a begins. Each team's units stand
 * on its marks, in reading order. A unit is a rifle with 100 health that never misses, but for what is written of it.
 */
export function board(rows, { a = [], b = [], teamA = {}, seed = '', ...content } = {}) {
  const relics = [];
  const team = (name, written) => {
    const cells = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === name ? { x, y } : [])));
    return cells.map((cell, slot) => {
      const { like = 'rifle', attributes, spec, ...fields } = written[slot] ?? {};
      const model = tactics.relics.find(({ id }) => id === like);
      const all = { ...model.attributes, max_health: 100, aim: 1000, ...attributes };
      relics.push({ ...model, ...fields, id: name + slot, attributes: all });
      return { relicId: name + slot, cell, ...spec };
    });
  };
  const teams = [{ ...teamA, units: team('a', a) }, { units: team('b', b) }];
  const raw = { ...tactics };
  for (const [kind, entries] of Object.entries({ ...content, relics, grids: [{ id: 'test', rows, legend: LEGEND }] })) {
    raw[kind] = [...tactics[kind], ...entries.map((entry) => ({ name: entry.id, ...entry }))];
  }
  const { pack, problems } = buildPack(raw, undefined, STANDARD_FORMAT);
  if (!pack) throw new Error(JSON.stringify(problems));
  const rules = compileRules(pack);
  const input = freezeInput(rules, { teams, gridId: 'test' });
  let live;
  for (let attempt = 0; live?.activeSide !== 'a'; attempt++) live = openLive(rules, input, seed + attempt);

  const unit = (index) => ['a', 'b'].flatMap((side) => live.view(side).units).find((it) => it.unit === index);
  return {
    live,
    unit,
    /** These three give the check that refuses the active side, if one does. */
    order: (command) => refusalOf(live, live.activeSide, command),
    move: (index, x, y) => refusalOf(live, live.activeSide, { type: 'move', unit: index, x, y }),
    cast: (index, abilityId, aim) =>
      refusalOf(live, live.activeSide, { type: 'ability', unit: index, abilityId, ...aim }),
    pass(turns = 1) {
      for (let turn = 0; turn < turns; turn++) live.apply(live.activeSide, { type: 'end_turn' });
    },
    health: (...indexes) => indexes.map((index) => unit(index).health),
    pool: (index, id) => unit(index).pools[id].value,
    effects: (index) => unit(index).effects.map(({ effect }) => effect),
    events: (type, side = 'a') => live.eventsSince(side).events.filter((event) => event.type === type),
    /** The first letter of what lies on each cell of a layer. */
    picture(layer = 'surface') {
      const { surfaces, grid } = live.view('a');
      const at = (x, y) => surfaces.find((it) => it.x === x && it.y === y && it.layer === layer)?.id[0];
      return grid.rows.map((row, y) => [...row].map((mark, x) => at(x, y) ?? mark).join(''));
    },
  };
}

/** An ability that costs nothing and reaches far. */
export const free = (id, actions, more = {}) => ({ id, range: 99, costs: { action_points: 0 }, actions, ...more });

/** The check that refuses a command, if one does. */
export function refusalOf(live, side, command) {
  try {
    live.apply(side, command);
    return undefined;
  } catch (error) {
    if (error instanceof BattleError && error.check) return error.check;
    throw error;
  }
}
