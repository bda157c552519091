import {
  defineContract,
  type EntryCheckContext,
  estimate,
  fields,
  nothing,
  schedule,
  timestamp,
  uuid,
  z,
} from '#contract';

const { id, description } = fields.identity;

const segment = z.strictObject({ id, description, requires: fields.condition.describe('Who is in it.') });

const arm = z.strictObject({
  id: id.describe('What `arms.EXPERIMENT` is for its guilds.'),
  weight: z.number().min(0).max(1e9).default(1).describe("Its share of the guilds, against the others' weights."),
});

const experiment = z.strictObject({
  id,
  description,
  arms: z.array(arm).min(1).max(32).describe('Each guild in the experiment is in one of them.'),
  calendar: fields.calendar.optional().describe('When it runs; by default always.'),
  requires: fields.condition.optional().describe('Who takes part; by default everyone.'),
});

export type Experiment = z.output<typeof experiment>;
type Audience = Pick<Experiment, 'id' | 'requires'>;

const KINDS = { segments: 'segments', arms: 'experiments' };

/** A condition may name segments and arms, but must not come back to itself through them. */
const checkLoop =
  (fact: keyof typeof KINDS) =>
  (entry: Audience, { content, problem }: EntryCheckContext) => {
    const spelled = (name: string, one: Audience) => `${name}.${one.id.replaceAll('-', '_')}`;
    const namesIn = ({ requires }: Audience) => String(requires).match(/\b(?:segments|arms)\.\w+/g) ?? [];
    const reached = new Set(namesIn(entry));
    if (reached.size === 0) return;
    const all = new Map(
      Object.entries(KINDS).flatMap(([name, kind]) =>
        content.list<Audience>(kind).map((one) => [spelled(name, one), one]),
      ),
    );
    for (const name of reached) for (const next of all.has(name) ? namesIn(all.get(name)!) : []) reached.add(next);
    if (reached.has(spelled(fact, entry)))
      problem(['requires'], `This condition depends on ${spelled(fact, entry)} itself.`);
  };

function checkExperiment(entry: Experiment, context: EntryCheckContext): void {
  const { arms } = entry;
  arms.forEach((one, place) => {
    if (arms.findIndex((other) => other.id === one.id) < place)
      context.problem(['arms', place, 'id'], `The arm "${one.id}" is defined twice.`);
  });
  if (arms.every(({ weight }) => weight === 0)) context.problem(['arms'], 'Some arm needs a weight above 0.');
  checkLoop('arms')(entry, context);
}

const size = z.object({ guilds: estimate, active: estimate.describe('Those that were seen in the last 7 days.') });

export const audiencesContract = defineContract({
  name: 'audiences',
  operations: {
    list: {
      summary: 'List the segments, and the experiments with their next periods',
      method: 'GET',
      path: '/v1/admin/audiences',
      role: 'viewer',
      input: nothing,
      output: z.object({
        segments: z.array(z.object({ id: z.string(), description: z.string().optional(), requires: z.string() })),
        experiments: z.array(
          schedule.extend({
            id: z.string(),
            description: z.string().optional(),
            requires: z.string().nullable(),
            arms: z.array(z.object({ id: z.string(), share: z.number().describe('From 0 to 1.') })),
          }),
        ),
      }),
    },
    sizes: {
      summary: 'Count the guilds in each segment now, or in a large game estimate them from a sample',
      method: 'GET',
      path: '/v1/admin/audiences/sizes',
      role: 'viewer',
      cost: 100,
      input: nothing,
      output: z.object({
        measuredAt: timestamp,
        sampled: z.int().describe('How many guilds were read.'),
        isExact: z.boolean().describe('They were all that there are.'),
        everyone: size,
        segments: z.array(size.extend({ id: z.string() })),
      }),
    },
    ofPlayer: {
      summary: "Show a guild's segments and arms",
      method: 'GET',
      path: '/v1/admin/players/:guildId/audiences',
      role: 'viewer',
      input: z.strictObject({ guildId: uuid }),
      output: z.object({
        segmentIds: z.array(z.string()),
        arms: z.record(z.string(), z.string()).describe('For each experiment that it is in now.'),
      }),
      problems: ['not_found'],
    },
  },
  content: {
    segments: { schema: segment, description: 'A condition with a name.', fixed: true, check: checkLoop('segments') },
    experiments: { schema: experiment, description: 'Splits guilds into arms.', fixed: true, check: checkExperiment },
  },
  facts: {
    segments: { description: 'Whether the guild is in a segment.', type: 'boolean', of: 'segments' },
    arms: {
      description: 'Its arm of an experiment, or "" if it takes no part.',
      type: 'string',
      of: 'experiments',
      oneOf: 'arms',
      onEvents: true,
    },
  },
});
