/**
 * Designers' formulas, checked against a scope and compiled to functions. See docs/formulas.md.
 *
 *     const scope: Scope<Hit> = {
 *       names: new Map<string, Binding<Hit>>([
 *         ['self_armor', { path: ['self', 'stats', 3] }], // compiles to hit.self.stats[3]
 *         ['crit', { type: 'boolean', path: ['stages', 2] }],
 *         ['channel_type', { type: 'string', read: (hit) => hit.channel.id }],
 *       ]),
 *       random: (hit) => hit.battle.random(),
 *       shapes: { Sphere: { min: 0, max: null } },
 *     };
 *     checkFormula('self_armr * 2', scope); // [{ message, offset, line, column }]
 *     const armor = compileFormula('self_armor * 2', scope, 'Stage "resist"');
 *     armor(hit); // a finite number, or a FormulaError that names the formula
 *
 * To check without running, any binding of the right type will do, such as `{ path: [] }`.
 */
export { checkFormula, compileCondition, compileFormula, compileShape } from './compile.js';
export { parseFormula } from './parse.js';
export { pow } from './pow.js';
export { FORMULA_LIMITS, FormulaError, type FormulaProblem, problemAt } from './problems.js';
export type { Binding, Scope, Shape } from './scope.js';
export { didYouMean } from './suggest.js';
export type { Expression, Statement } from './tree.js';
