import { defineComponent } from '../define.js';
import type { ActiveEffect, Context, Unit } from '../engine.js';
import type { Selector } from '../fields.js';

const ALL_ALLIES: Selector = {
  side: 'allies',
  includeSelf: false,
  hasTags: [],
  lacksTags: [],
  prefer: 'nearest',
  count: Infinity,
};

export const shareDamage = defineComponent({
  type: 'share_damage',
  version: 1,
  description: "Passes part of each hit on to others, after the bearer's armor. That part sets off no trigger.",
  schema: ({ z, selector, orFormula }) => ({
    with: z
      .union([z.enum(['bearers', 'source']), selector])
      .default('bearers')
      .describe('Who takes it: the allies that bear this effect too, whoever applied it, or whom a selector chooses.'),
    share: orFormula(z.number().positive().max(1))
      .optional()
      .describe('The share that they take between them. By default they and the bearer take equal parts.'),
  }),
  compile({ with: partners, share }, effect, engine) {
    const passedOn = share === undefined ? undefined : effect.value(share);
    const select = engine.selector(typeof partners === 'string' ? ALL_ALLIES : partners);
    const find = (context: Context, { source, bearer, definition }: ActiveEffect): Unit[] => {
      if (partners === 'source') return [source];
      const chosen = select(context.between(bearer, bearer));
      return partners === 'bearers' ? chosen.filter((unit) => unit.hasEffect(definition.id)) : chosen;
    };
    effect.redirectDamage((context, active) => {
      const units = find(context, active).filter((unit) => unit.alive && unit !== active.bearer);
      return { units, share: passedOn?.of(active) ?? units.length / (units.length + 1) };
    });
  },
});
