import fc from 'fast-check';

const idOf = (entries) => fc.constantFrom(...entries.map((entry) => entry.id));
const someOf = (entries) => (entries.length > 0 ? fc.array(idOf(entries), { maxLength: 2 }) : fc.constant([]));
const maybe = (entries) => (entries.length > 0 ? fc.option(idOf(entries), { nil: undefined }) : fc.constant(undefined));

/** Often a whole number, so that units stand in lines, on one spot and at equal distances. */
const coordinate = (min, max) =>
  fc.oneof(
    fc.integer({ min, max }),
    fc.integer({ min: min * 97, max: max * 97 }).map((value) => value / 97),
  );

/** Any team that a pack allows. */
export const teamsOf = (pack, maxLength = 6) =>
  fc.record({
    guildmasterId: maybe(pack.guildmasters),
    artifactIds: someOf(pack.artifacts),
    units: fc.array(
      fc.record({
        relicId: idOf(pack.relics.filter(({ object }) => !object)),
        vesselId: maybe(pack.vessels),
        aiProfileId: maybe(pack.aiProfiles),
        perkIds: someOf(pack.perks),
        itemIds: someOf(pack.items),
        x: coordinate(1, 8),
        y: coordinate(-5, 5),
      }),
      { minLength: 1, maxLength, size: 'max' },
    ),
  });

/** The same, often with reinforcements. */
export const teamsWithWavesOf = (pack, maxLength) => {
  const wave = fc.record({
    units: teamsOf(pack, 2).map(({ units }) => units),
    time: fc.constantFrom(undefined, 3),
    when: fc.constantFrom(undefined, 'self.health_share < 0.6 || self.enemies < 2'),
  });
  return fc
    .tuple(teamsOf(pack, maxLength), fc.array(wave, { maxLength: 1 }))
    .map(([team, waves]) => ({ ...team, waves }));
};

export const sampleOf = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns, unbiased: true });
