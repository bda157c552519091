import { relative, sep } from 'node:path';

/** @typedef {{ type: string, value?: unknown, name?: string, operator?: string, importKind?: string, exportKind?: string, source?: Node, object?: Node, property?: Node }} Node */
/** @typedef {{ cwd: string, filename: string, report(problem: { node: Node, message: string }): void }} Context */

/** The linter runs in the repository's root. @param {Context} context */
export const pathOf = ({ cwd, filename }) => relative(cwd, filename).replaceAll(sep, '/');

/** The folder of the project whose source holds the file. Tests belong to none. @param {string} path */
export const projectOf = (path) =>
  /^(?:(?:(?:apps|libs)\/[^/]+|bench)(?=\/src\/)|plugins(?=\/(?![^/]+\/test\/)))/.exec(path)?.[0];

/** The folder of the plugin that holds the file. @param {string} path */
export const pluginOf = (path) => /^(?:plugins|examples|template\/plugins)\/[^/]+(?=\/)/.exec(path)?.[0];

/** @param {(source: string, node: Node) => void} check */
export function onImports(check) {
  /** @param {Node} node */
  const visit = (node) => typeof node.source?.value === 'string' && check(node.source.value, node);
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportAllDeclaration: visit,
    ExportNamedDeclaration: visit,
  };
}

/**
 * Computes each key's value once in a run of the linter.
 * @template Value @param {(key: string) => Value} compute @returns {(key: string) => Value}
 */
export function cached(compute) {
  const values = new Map();
  return (key) => values.get(key) ?? values.set(key, compute(key)).get(key);
}
