import { compileFormula, FormulaError } from '#formula';
import type { Names } from './names.js';

/**
 * Whether a change lowers what it applies to. The file does not say, so its formula is tried on a strong owner and a
 * weak target whose pools are half full. What cannot be tried counts as lowering.
 */
export function lowers(
  change: { id: string; to: string; operation: 'add' | 'multiply' | 'set'; value: string | number },
  names: Names,
): boolean {
  const sample = (who: string, id: string) => (who === 'self' ? 100 : 10) / (names.isPool(id) ? 2 : 1);
  const get = (name: string) => ({ constant: sample(...(name.split('.') as [string, string])) });
  try {
    const operand = compileFormula(String(change.value), { names: { get, keys: () => [] }, random: () => 0.5 })(null);
    return operand <= { add: 0, multiply: 1, set: sample(change.to, change.id) }[change.operation];
  } catch (error) {
    if (error instanceof FormulaError) return true;
    throw error;
  }
}
