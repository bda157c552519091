// The project's own lint rules: who may import whom, and what a pure library may not touch.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { boundaries } from './lint/boundaries.js';
import { noFolderCycle } from './lint/folder-cycles.js';
import { cached, onImports } from './lint/imports.js';

/** @typedef {import('./lint/imports.js').Node} Node */
/** @typedef {import('./lint/imports.js').Context} Context */

const PURE_IMPORTS = new Set(['#formula', '#mechanics', 'seedrandom', 'fastest-levenshtein']);
const EXACT_MATH = new Set(
  'abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT2 SQRT1_2'.split(' '),
);
const NAMED_CONTENT_FOLDERS = [
  'relics',
  'vessels',
  'perks',
  'items',
  'artifacts',
  'guildmasters',
  'encounters',
  'abilities',
];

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

const shippedIds = cached((root) => {
  const files = readdirSync(join(root, 'content'), { recursive: true, encoding: 'utf8' });
  const named = files.filter(
    (file) => file.endsWith('.yaml') && NAMED_CONTENT_FOLDERS.includes(file.split(sep)[1] ?? ''),
  );
  const text = named.map((file) => readFileSync(join(root, 'content', file), 'utf8')).join('\n');
  const ids = Array.from(text.matchAll(/^(?:- )?id: *([\w-]+)/gm), (match) => match[1]);
  // The name of a march's order, which an ability happens to share.
  return new Set(ids.filter((id) => id !== 'rally'));
});

/** @param {Context} context */
function noContentIds(context) {
  const ids = shippedIds(context.cwd);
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
  rules: {
    boundaries: { create: boundaries },
    'no-folder-cycle': { create: noFolderCycle },
    pure: { create: pure },
    'no-content-ids': { create: noContentIds },
  },
};
