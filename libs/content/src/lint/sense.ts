import { visitPack, type LintPass } from './pass.js';

export const attributeClamps: LintPass = (pack, report) => {
  for (const { id, min = -Infinity, max = Infinity } of pack.attributes) {
    if (min > max) report('attributes', id, [], `Its min (${min}) is greater than its max (${max}).`);
    if (id === 'max_health' && min <= 0)
      report('attributes', id, ['min'], 'Health is measured as a share of max health, so its min must be above 0.');
  }
};

export const impactNeedsZone: LintPass = (pack, report) =>
  visitPack(pack, report, (object, fault) => {
    for (const key of ['actions', 'onHit', 'onContact']) {
      const list = object[key];
      if (!Array.isArray(list) || (key === 'actions' && object.zone)) continue;
      const place = list.findIndex((action: { to: unknown }) => action.to === 'impact');
      if (place >= 0)
        fault([key, place, 'to'], 'An action on impact needs a "zone" beside the "actions" that hold it.');
    }
  });

export const oneShield: LintPass = (pack, report) => {
  for (const { id, components } of pack.effects) {
    const [, second] = components.flatMap(({ type }, place) => (type === 'shield' ? place : []));
    if (second) report('effects', id, ['components', second], 'An effect holds one shield. Make this another effect.');
  }
};

export const castableSpells: LintPass = (pack, report) => {
  const triggered = new Set(pack.abilities.filter((ability) => ability.trigger).map((ability) => ability.id));
  for (const { id, spells } of pack.guildmasters) {
    spells.forEach(({ abilityId }, place) => {
      const message = `"${abilityId}" is triggered, and a guildmaster can cast only what is aimed.`;
      if (triggered.has(abilityId)) report('guildmasters', id, ['spells', place, 'abilityId'], message);
    });
  }
};

export const startingLineups: LintPass = (pack, report) => {
  for (const { id, startingSet } of pack.guildmasters) {
    let placed = 0;
    startingSet.vessels.forEach(({ relicId, x, y }, place) => {
      const fault = (message: string) => report('guildmasters', id, ['startingSet', 'vessels', place], message);
      if (x === undefined && y === undefined) return;
      if (x === undefined || y === undefined) fault('A position needs both "x" and "y".');
      if (relicId === undefined) fault('A vessel in the lineup needs a "relicId".');
      if (++placed > pack.settings.lineupSize) fault(`A lineup holds at most ${pack.settings.lineupSize} units.`);
    });
  }
};
