import { type EntryCheckContext, fields, z } from '#contract';

export const terms = z.strictObject({
  id: fields.ref('currencies').describe('A currency that the same overlay adds.'),
  atEnd: z.enum(['keep', 'remove', 'convert']).describe('What becomes of it when a period ends.'),
  every: z.int().min(1).max(1e6).default(1).describe('For `convert`: so many coins give `into`.'),
  into: fields.amounts.optional().describe("For `convert`: amounts of the pack's own currencies."),
});

export const event = z.strictObject({
  ...fields.identity,
  announceHours: z.number().min(0).max(8760).default(0).describe('How long before each period clients see it coming.'),
  currencies: z.array(terms).default([]).describe('One for each currency that its overlay adds.'),
});

export type Terms = z.output<typeof terms>;
export type TimedEvent = z.output<typeof event>;

interface Currency {
  readonly id: string;
  readonly donatable: boolean;
  readonly refill?: object;
}

function checkTerms({ id, atEnd, every, into }: Terms, overlayId: string, { content, problem }: EntryCheckContext) {
  const currency = content.find<Currency>('currencies', id);
  if (content.overlayOf('currencies', id) !== overlayId)
    return problem(['id'], `"${id}" is not this event's own. Its overlay must add it.`);
  if (atEnd !== 'convert' && (into || every !== 1)) problem([into ? 'into' : 'every'], 'This is only for "convert".');
  if (atEnd === 'convert' && !Object.values(into ?? {}).some((amount) => amount > 0))
    problem(['atEnd'], 'Say in "into" what it becomes.');
  for (const target of Object.keys(into ?? {}).filter((one) => content.overlayOf('currencies', one)))
    problem(['into', target], `"${target}" belongs to an overlay. Convert into a currency of the pack itself.`);
  if (atEnd === 'keep') return;
  if (currency?.refill) problem(['atEnd'], `"${id}" refills by itself, so it can only be kept.`);
  if (currency?.donatable)
    problem(['atEnd'], `Give "${id}" the field "donatable: false", or it outlasts the event in alliances' treasuries.`);
  if (!content.find<{ calendar?: object }>('overlays', overlayId)?.calendar)
    problem(['atEnd'], 'Its overlay has no "calendar", so it never ends.');
}

export function checkEvent({ id, currencies }: TimedEvent, context: EntryCheckContext): void {
  const { content, problem } = context;
  const overlayId = content.overlayOf('events', id);
  if (!overlayId)
    return problem(['id'], 'An event runs when its overlay does. Move it into the "patch" of one, under "events".');
  for (const [place, one] of currencies.entries()) {
    const within = (path: readonly (string | number)[], message: string) =>
      problem(['currencies', place, ...path], message);
    checkTerms(one, overlayId, { ...context, problem: within });
  }
  const siblings = content
    .list<TimedEvent>('events')
    .filter((other) => content.overlayOf('events', other.id) === overlayId);
  const named = siblings.flatMap((sibling) => sibling.currencies.map((one) => one.id));
  for (const currency of content
    .list('currencies')
    .filter((one) => content.overlayOf('currencies', one.id) === overlayId)) {
    const count = named.filter((name) => name === currency.id).length;
    if (count !== 1)
      problem(['currencies'], `Say once under "currencies" what becomes of "${currency.id}": keep, remove or convert.`);
  }
}
