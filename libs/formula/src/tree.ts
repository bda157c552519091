/** The syntax tree that `grammar.peggy` builds. `at` is an offset into the formula's text. */
export type Expression = { at: number } & (
  | { kind: 'literal'; value: number | boolean | string }
  | { kind: 'name'; name: string }
  | { kind: 'unary'; operator: '-' | '+' | '!'; operand: Expression }
  | { kind: 'binary'; operator: BinaryOperator; left: Expression; right: Expression }
  | { kind: 'choice'; test: Expression; yes: Expression; no: Expression }
  | { kind: 'call'; name: string; args: Argument[] }
);

export type BinaryOperator = '+' | '-' | '*' | '/' | '%' | '<' | '<=' | '>' | '>=' | '==' | '!=' | '&&' | '||';

export interface Argument {
  at: number;
  label: string | null;
  value: Expression;
}

export type Statement = { at: number } & (
  | { kind: 'assign'; name: string; value: Expression }
  | { kind: 'if'; test: Expression; yes: Statement[]; no: Statement[] }
  | { kind: 'return' | 'result'; value: Expression }
);

export type Node<Kind> = Extract<Expression | Statement, { kind: Kind }>;
