import type { Action, Zone } from '#content';
import { compileScript } from '../../actions/script.js';
import { toTicks } from '../../core/time.js';
import { On } from '../../core/triggers.js';
import type { Compiler } from '../../rules/compiler.js';
import { compileZone } from '../../targeting/zones.js';
import type { Install } from './component.js';

const scriptOf = ({ actions, zone }: { actions: Action[]; zone?: Zone }, compiler: Compiler) =>
  compileScript(actions, compiler, compileZone(zone, compiler), 'target');

export const periodic: Install<'periodic'> = (component, rule, compiler) => {
  const script = scriptOf(component, compiler);
  rule.timers.push({ periodTicks: toTicks(component.interval), run: (battle, effect) => script(effect.cue(battle)) });
};

export const reactive: Install<'reactive'> = (component, rule, compiler) => {
  const script = scriptOf(component, compiler);
  const when = compiler.condition(component.when);
  rule.listeners.push({
    trigger: On[component.on],
    run(battle, effect, other, amount) {
      const cue = effect.cue(battle);
      cue.other = other;
      cue.amount = amount;
      if (!when || when(cue)) script(cue);
    },
  });
};

export const onApply: Install<'on_apply'> = (component, rule, compiler) => {
  const script = scriptOf(component, compiler);
  rule.onLand.push((battle, effect) => battle.react(effect.bearer, () => script(effect.cue(battle))));
};

export const onExpire: Install<'on_expire'> = (component, rule, compiler) => {
  const script = scriptOf(component, compiler);
  rule.onEnd.push((battle, effect, reason) => {
    if (reason === 'expired') battle.react(effect.bearer, () => script(effect.cue(battle)));
  });
};
