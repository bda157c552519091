// Components that run actions at some moment.
import { defineComponent } from '../define.js';
import type { Engine } from '../engine.js';
import type { Fields, Zone } from '../fields.js';
import { intervalField } from '../shared.js';
import type { Action } from '../standard.js';

const scriptFields = ({ actions, zone }: Fields) => ({
  actions: actions.describe('What happens. Self is who applied the effect, and target is who bears it.'),
  zone: zone.optional().describe('The zone that actions on impact reach.'),
});

const scriptOf = ({ actions, zone }: { actions: Action[]; zone?: Zone | undefined }, engine: Engine) =>
  engine.actions(actions, { zone, chooser: 'target' });

export const periodic = defineComponent({
  type: 'periodic',
  version: 1,
  description: 'Runs actions at an interval.',
  schema: (fields) => ({ interval: intervalField(fields), ...scriptFields(fields) }),
  compile: (settings, effect, engine) => effect.every(settings.interval, scriptOf(settings, engine)),
});

export const reactive = defineComponent({
  type: 'reactive',
  version: 1,
  description: 'Runs actions when something happens to the bearer, unless these same actions led to it.',
  schema: (fields) => ({
    on: fields.trigger.describe('What sets it off.'),
    when: fields.formula.optional().describe('Runs only if this formula holds.'),
    ...scriptFields(fields),
  }),
  compile(settings, effect, engine) {
    const script = scriptOf(settings, engine);
    const holds = settings.when === undefined ? undefined : engine.condition(settings.when);
    effect.on(settings.on, holds ? (context) => holds(context) && script(context) : script);
  },
});

export const onApply = defineComponent({
  type: 'on_apply',
  version: 1,
  description: 'Runs actions when the effect lands.',
  schema: scriptFields,
  compile: (settings, effect, engine) => effect.onApply(scriptOf(settings, engine)),
});

export const onExpire = defineComponent({
  type: 'on_expire',
  version: 1,
  description: 'Runs actions when the effect runs out, but not when it is dispelled.',
  schema: scriptFields,
  compile(settings, effect, engine) {
    const script = scriptOf(settings, engine);
    effect.onEnd((context, _, reason) => reason === 'expired' && script(context));
  },
});
