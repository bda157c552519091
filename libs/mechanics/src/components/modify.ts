import { defineComponent } from '../define.js';
import { strengthAgainst } from '../shared.js';

export const modify = defineComponent({
  type: 'modify',
  version: 1,
  description: 'Changes attributes, once for each stack.',
  schema: ({ modifiers, ref }) => ({
    modifiers,
    reducedBy: ref('attributes').optional().describe("The bearer's attribute that resists all but `set`; 1 is fully."),
  }),
  compile({ modifiers, reducedBy }, effect, engine) {
    const strength = strengthAgainst(reducedBy, engine);
    // Sorted, since the order of keys is no part of a release, and a random formula draws in this order.
    for (const id of Object.keys(modifiers).sort()) {
      const written = modifiers[id]!;
      const [flat, percentAdd, percentMult] = [written.flat, written.percentAdd, written.percentMult].map((part) =>
        part === undefined ? undefined : effect.value(part, strength),
      );
      const set = written.set === undefined ? undefined : effect.value(written.set);
      effect.modify(id, (active) => {
        let factor = 1;
        if (percentMult)
          for (let left = percentMult.times(active); left > 0; left--) factor *= 1 + percentMult.of(active);
        return {
          flat: flat?.total(active) ?? 0,
          percentAdd: percentAdd?.total(active) ?? 0,
          factor,
          set: set?.of(active),
        };
      });
    }
  },
});
