import { type EntryCheckContext, fields, z } from '#contract';

const { id, name, description } = fields.identity;

const step = z
  .strictObject({
    id,
    name,
    on: fields.event.describe('The [event](events.md) by which a guild does the step, such as `quest.claimed`.'),
    when: z.union([z.boolean(), z.string()]).optional().describe('A condition over `event` and the guild.'),
  })
  .superRefine(fields.eventFormulas('when'));

export const funnel = z.strictObject({
  id,
  name,
  description,
  steps: z.array(step).min(1).max(50).describe('A guild has reached a step once it has done it and all before it.'),
});

export type Funnel = z.output<typeof funnel>;

export function checkFunnel({ steps }: Funnel, { problem }: EntryCheckContext): void {
  for (const [place, { id }] of steps.entries()) {
    if (steps.findIndex((other) => other.id === id) < place)
      problem(['steps', place, 'id'], `The step "${id}" is defined twice.`);
  }
}
