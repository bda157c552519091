import { expression, test } from './expressions.js';
import { readScope } from './names.js';
import { stored, type Program, type Value } from './program.js';
import type { Node, Statement } from './tree.js';

/** Turns a formula's result into the code that is returned. */
export type Finish = (value: Value, at: number) => string;

interface Block {
  code: string;
  /** Whether every path through it gives the result. */
  returns: boolean;
}

function assignment(program: Program, { name, value: node, at }: Node<'assign'>): Block {
  const value = expression(program, node);
  let local = program.locals.get(name);
  if (!local) {
    // A local that hides a name of the scope starts as its value, for the paths that do not set it.
    const hidden = readScope(program, name);
    local = { type: (hidden ?? value).type, code: `v${program.locals.size}` };
    program.locals.set(name, local);
    program.declarations.push(`let ${local.code}=${hidden ? stored(hidden) : 0};`);
  }
  local.type = program.either(local.type, value.type, at);
  program.assigned.add(name);
  return { code: `${local.code}=${stored(value)};`, returns: false };
}

function branching(program: Program, node: Node<'if'>, isLast: boolean, finish: Finish): Block {
  const condition = test(program, node.test);
  const before = program.assigned;
  const branch = (statements: Statement[]) => {
    program.assigned = new Set(before);
    return { ...program.nested(node.at, () => block(program, statements, isLast, finish)), assigned: program.assigned };
  };
  const yes = branch(node.yes);
  const no = branch(node.no);
  const open = [yes, no].filter(({ returns }) => !returns);
  const names = [...program.locals.keys()];
  program.assigned = new Set(names.filter((name) => open.every(({ assigned }) => assigned.has(name))));
  return { code: `if(${condition}){${yes.code}}else{${no.code}}`, returns: open.length === 0 };
}

function statement(program: Program, node: Statement, isLast: boolean, finish: Finish): Block {
  if (node.kind === 'assign') return assignment(program, node);
  if (node.kind === 'if') return branching(program, node, isLast, finish);
  const value = expression(program, node.value);
  if (node.kind === 'result' && !isLast) {
    program.report(node.at, 'This value is not used. Write "return" before it, or give it a name.');
    return { code: '', returns: false };
  }
  return { code: `return ${finish(value, node.value.at)};`, returns: true };
}

/** Checks statements, and gives their JavaScript. `isLast` says that nothing follows them. */
export function block(program: Program, statements: Statement[], isLast: boolean, finish: Finish): Block {
  let code = '';
  for (const [index, node] of statements.entries()) {
    const next = statements[index + 1];
    const step = statement(program, node, isLast && !next, finish);
    code += step.code;
    if (!step.returns) continue;
    if (next) program.report(next.at, 'This is never reached: the formula has already returned.');
    return { code, returns: true };
  }
  return { code, returns: false };
}
