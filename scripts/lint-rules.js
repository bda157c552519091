// The project's own lint rules: who may import whom, and what a pure library may not touch.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ type: string, value?: unknown, name?: string, operator?: string, importKind?: string, source?: Node, object?: Node, property?: Node }} Node */
/** @typedef {{ filename: string, report(problem: { node: Node, message: string }): void }} Context */

const root = fileURLToPath(new URL('..', import.meta.url));
const PURE_IMPORTS = new Set(['#formula', '#mechanics', 'seedrandom', 'fastest-levenshtein']);
const EXACT_MATH = new Set(
  'abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT2 SQRT1_2'.split(' '),
);
const COMPOSERS = new Set(['apps/cli', 'libs/testing', 'bench']);
const CAST_FOLDERS = ['relics', 'vessels', 'perks', 'items', 'artifacts', 'guildmasters', 'encounters', 'abilities'];

/** @param {string} file */
const projectOf = (file) =>
  /^(?:(?:apps|libs)\/[^/]+|bench)(?=\/src\/)/.exec(relative(root, file).replaceAll(sep, '/'))?.[0];

/** @param {(source: string, node: Node) => void} check */
function onImports(check) {
  /** @param {Node} node */
  const visit = (node) => typeof node.source?.value === 'string' && check(node.source.value, node);
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportAllDeclaration: visit,
    ExportNamedDeclaration: visit,
  };
}

/** @param {Context} context */
function boundaries(context) {
  const project = projectOf(context.filename);
  if (!project) return {};
  /** @type {{ implicitDependencies?: string[] }} */
  const { implicitDependencies = [] } = JSON.parse(readFileSync(join(root, project, 'project.json'), 'utf8'));
  return onImports((source, node) => {
    if (source.startsWith('.') && projectOf(resolve(dirname(context.filename), source)) !== project) {
      context.report({ node, message: 'Import another project by its #name, not by a path.' });
    }
    if (!source.startsWith('#')) return;
    const [name = ''] = source.replace('#contract', '#protocol').slice(1).split('/');
    if (existsSync(join(root, 'apps', name)) && !COMPOSERS.has(project)) {
      context.report({ node, message: 'Only the command line and the test server may import an app.' });
    } else if (project !== `libs/${name}` && !implicitDependencies.includes(name)) {
      context.report({ node, message: `${project}/project.json does not list ${name} as a dependency.` });
    }
  });
}

/** @param {Context} context */
function pure(context) {
  /** @param {Node} node */
  const power = (node) =>
    node.operator?.startsWith('**') && context.report({ node, message: '** differs between engines.' });
  return {
    ...onImports((source, node) => {
      const allowed =
        source.startsWith('.') || node.importKind === 'type' || PURE_IMPORTS.has(source.split('/')[0] ?? '');
      if (!allowed) context.report({ node, message: `A pure library may import only types from ${source}.` });
    }),
    BinaryExpression: power,
    AssignmentExpression: power,
    /** @param {Node} node */
    MemberExpression(node) {
      if (node.object?.name === 'Math' && !EXACT_MATH.has(node.property?.name ?? '')) {
        context.report({ node, message: 'This is not exact and repeatable in every JavaScript engine.' });
      }
    },
  };
}

function shippedIds() {
  const files = readdirSync(join(root, 'content'), { recursive: true, encoding: 'utf8' });
  const cast = files.filter((file) => file.endsWith('.yaml') && CAST_FOLDERS.includes(file.split(sep)[1] ?? ''));
  const text = cast.map((file) => readFileSync(join(root, 'content', file), 'utf8')).join('\n');
  const ids = Array.from(text.matchAll(/^(?:- )?id: *([\w-]+)/gm), (match) => match[1]);
  // The name of a march's order, which an ability happens to share.
  return new Set(ids.filter((id) => id !== 'rally'));
}

/** @param {Context} context */
function noContentIds(context) {
  const ids = shippedIds();
  return {
    /** @param {Node} node */
    Literal(node) {
      if (typeof node.value === 'string' && ids.has(node.value)) {
        context.report({ node, message: `"${node.value}" is an id from a shipped pack; the engine names none.` });
      }
    },
  };
}

export default {
  meta: { name: 'guildhall' },
  rules: { boundaries: { create: boundaries }, pure: { create: pure }, 'no-content-ids': { create: noContentIds } },
};
