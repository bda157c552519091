import { defineContract, type EntryCheckContext, fields, nothing, z } from '#contract';

const counter = z
  .strictObject({
    id: fields.identity.id,
    description: fields.identity.description,
    on: fields.event.describe('The [event](events.md) that it counts, such as `battle.settled`.'),
    when: z.union([z.boolean(), z.string()]).optional().describe('A condition over `event` and the guild.'),
    amount: z
      .union([z.int().min(1), z.string()])
      .default(1)
      .describe('What it adds, or a formula for that. It is rounded down, and a counter never falls.'),
  })
  .superRefine(fields.eventFormulas('when', 'amount'));

export type Counter = z.output<typeof counter>;

function check({ on }: Counter, { problem }: EntryCheckContext): void {
  if (on === 'counter.changed') problem(['on'], 'A counter cannot count counters. Name the event that those count.');
}

export const countersContract = defineContract({
  name: 'counters',
  operations: {
    list: {
      summary: "Show the guild's counters",
      method: 'GET',
      path: '/v1/counters',
      bootstrap: true,
      input: nothing,
      output: z.object({ counters: z.record(z.string(), z.int()).describe('Lifetime totals by id.') }),
    },
  },
  content: {
    counters: {
      schema: counter,
      description: 'Counts an event, for quests, tracks, leaderboards and conditions.',
      check,
    },
  },
  facts: { counters: { description: "A counter's total over the guild's life.", of: 'counters' } },
  events: {
    'counter.changed': z
      .object({ counterId: z.string(), amount: z.int(), total: z.int() })
      .describe('A counter has risen, in the commit of the event that it counts.'),
  },
});
