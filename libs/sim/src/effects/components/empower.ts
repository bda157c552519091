import { compileOnHit } from '../../actions/script.js';
import { Flag } from '../../core/flags.js';
import type { Install } from './component.js';

export const empower: Install<'empower'> = (component, rule, compiler) => {
  rule.flags |= Flag.empowered;
  rule.empowers.push({
    multiplier: rule.potency(compiler.value(component.multiplier)),
    onHit: compileOnHit(component.onHit, compiler),
  });
};
