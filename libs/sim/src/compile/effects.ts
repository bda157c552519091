import type { Effect } from '#content';
import { attributesRead, parseUnitName } from '#mechanics';
import { MechanicEngine } from '../actions/engine.js';
import { compileScript } from '../actions/script.js';
import type { BattleContext } from '../core/context.js';
import { On } from '../core/triggers.js';
import { Compiler, factsOf } from '../rules/compiler.js';
import type { Rules } from './rules.js';
import { RuleBuilder } from '../effects/builder.js';
import { EffectRule } from '../effects/effect.js';
import { endEffect } from '../effects/lifecycle.js';

const OWN_STATE = /^(health|health_share|missing_health|resource|shield|is_summon|has\..*)$/;

function isGlobal({ attributes }: Rules, name: string): boolean {
  const member = parseUnitName(name)?.member;
  return member === undefined ? name !== 'stacks' : !attributes.slots.has(member) && !OWN_STATE.test(member);
}

/** Notes what the values depend on, so that an effect pays only for what its own formulas need. */
function analyseValues(rule: EffectRule, rules: Rules): void {
  const { values } = rule;
  rule.readsStacks = values.some(({ readsStacks }) => readsStacks);
  rule.isTimedByStacks = factsOf(rule.duration).reads.has('stacks');
  rule.canBeDynamic = values.some(({ canBeDynamic }) => canBeDynamic);
  const lasting = values.filter(({ canBeDynamic, isUsedOnce }) => canBeDynamic && !isUsedOnce);
  const readsGlobal = lasting.some(({ reads }) => [...reads].some((name) => isGlobal(rules, name)));
  if (lasting.length > 0) rule.watches = readsGlobal ? 'battle' : 'parties';
  if (!rule.canBeDynamic && !values.some(({ isRandom }) => isRandom)) {
    rule.constants = values.map(({ evaluate }) => evaluate({} as BattleContext));
  }
  const read = values.flatMap(({ reads }) => attributesRead(reads)).map((id) => rules.attributes.slots.get(id));
  const mayReadAny = values.some(({ isScaled }) => isScaled);
  rule.ownSlots = rule.modifiers.map(({ slot }) => slot).filter((slot) => mayReadAny || read.includes(slot));
}

export function compileEffect(rules: Rules, entry: Effect): EffectRule {
  const compiler = new Compiler(rules, entry.id);
  const engine = new MechanicEngine(compiler, compileScript);
  const rule = new EffectRule(entry, rules.tags.set(entry.tags), engine.duration(entry.duration));
  const builder = new RuleBuilder(rule, compiler);
  for (const component of entry.components) {
    rules.mechanics.find('component', component.type, entry.id).compile(component, builder, engine);
  }
  analyseValues(rule, rules);
  if (entry.until) {
    rule.listeners.push({
      trigger: On[entry.until.trigger],
      run(battle, effect) {
        if (--effect.triggersLeft === 0) battle.change(effect.bearer, () => endEffect(battle, effect, 'expired'));
      },
    });
  }
  for (const { trigger } of rule.listeners) rule.listens |= trigger;
  return rule;
}
