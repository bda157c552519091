import { z } from 'zod';
import { checkReference, type ReferenceKind } from './known.js';
import { battleFile } from './battle-file.js';
import { description, ref, seconds, share } from './values.js';

export const SCENARIOS_FOLDER = 'scenarios';

/** For all the scenarios of a pack together, since an upload fights them while its sender waits. */
export const MAX_SCENARIO_BATTLES = 2000;

const rangeOf = (number: z.ZodNumber) =>
  z.union(
    [
      number,
      z
        .strictObject({
          min: number.optional().describe('At least this.'),
          max: number.optional().describe('At most this.'),
        })
        .refine(({ min, max }) => min !== undefined || max !== undefined, 'A range needs "min", "max" or both.')
        .refine(({ min = -Infinity, max = Infinity }) => min <= max, {
          message: '"min" must not be greater than "max".',
          path: ['min'],
        }),
    ],
    'must be a number, or a range such as { min: 1, max: 5 }',
  );

const amount = rangeOf(z.number().min(0));
const measure = (about: string) => amount.optional().describe(about);

const measuresById = (kinds: [ReferenceKind, ...ReferenceKind[]], about: string, range = amount) =>
  z
    .record(z.string(), range)
    .superRefine((record, context) => {
      if (Object.keys(record).length === 0) context.addIssue({ code: 'custom', message: 'must name at least one id' });
      for (const key of Object.keys(record)) checkReference(kinds, key, context, [key]);
    })
    .optional()
    .describe(about);

const unitFilters = {
  team: z.enum(['a', 'b']).optional().describe('Only units that began in this team.'),
  relicId: ref('relics').optional().describe('Only units that began with this relic.'),
  unit: z.int().min(0).optional().describe("Only this unit, by its number in the event log: team a's first is 0."),
};

const unitMeasures = {
  count: measure('How many took part, with those that joined later.'),
  survivors: measure('How many are alive at the end.'),
  deaths: measure('How often they died.'),
  kills: measure('How often they killed.'),
  health: measure('Their health at the end.'),
  damageDealt: measure('The damage that they dealt, without overkill.'),
  damageTaken: measure('The damage that they took.'),
  healingDone: measure('The health that they restored.'),
  healingReceived: measure('The health that they regained.'),
  shieldsGiven: measure('The shields that they gave.'),
  controlledSeconds: measure('How long they were under a control effect.'),
  attributes: measuresById(['attributes'], 'Their attributes at the end, or when they fell.', rangeOf(z.number())),
  casts: measuresById(['abilities'], 'How often they cast each ability.'),
  effectsReceived: measuresById(['effects'], 'How often each effect landed on them.'),
  damageWith: measuresById(
    ['abilities', 'effects', 'relics', 'surfaces'],
    "The damage that they dealt with each ability, effect or surface. A relic's id stands for its attack.",
  ),
};

const unitExpectation = z
  .strictObject({ ...unitFilters, ...unitMeasures })
  .refine(
    (entry) => Object.keys(entry).some((key) => !Object.hasOwn(unitFilters, key)),
    'This chooses units, but expects nothing of them. Add a figure such as "damageDealt".',
  );

const expectations = z
  .strictObject({
    winner: z.enum(['a', 'b', 'draw']).optional().describe('Who wins every one of its battles.'),
    winRate: rangeOf(share).optional().describe('The share of its battles that team a wins.'),
    seconds: measure('How long a battle lasts.'),
    units: z.array(unitExpectation).min(1).optional().describe('Figures, each summed over the units that are chosen.'),
  })
  .refine((entry) => Object.keys(entry).length > 0, 'A scenario must expect something, such as a "winner".');

export const scenario = battleFile.safeExtend({
  name: z.string().min(1).describe('A name that says what it tests. It must be unique in the pack.'),
  description,
  seed: z
    .union([z.string(), z.int()], 'must be text or a whole number')
    .default('1')
    .describe('The seed of its first battle.'),
  repeat: z.int().min(1).max(1000).default(1).describe('How many battles it fights, each with another seed.'),
  stopAfter: seconds.positive().optional().describe('Seconds after which a battle is stopped as a draw.'),
  expect: expectations.describe('What must hold. A figure is the mean over its battles: a number, or a range.'),
});

export type ScenarioSpec = z.output<typeof scenario>;
export type UnitExpectation = z.output<typeof unitExpectation>;
export type ExpectedRange = z.output<typeof amount>;
