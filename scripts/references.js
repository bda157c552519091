// A project's dependencies are declared once, as the references of its tsconfig.json. Nx and the linter read them here.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse } from 'jsonc-parser';

/**
 * The folders of the projects that one refers to. All are relative to the root.
 * @param {string} root @param {string} project
 */
export function referencesOf(root, project) {
  /** @type {{ references?: { path: string }[] }} */
  const { references = [] } = parse(readFileSync(join(root, project, 'tsconfig.json'), 'utf8'));
  return references.map(({ path }) => posix.join(project, path));
}

/**
 * Nx calls this to build its graph, since nx.json lists this file as a plugin.
 * @param {unknown} _options
 * @param {{ workspaceRoot: string, projects: Record<string, { root: string }> }} context
 */
export function createDependencies(_options, { workspaceRoot, projects }) {
  const names = new Map(Object.entries(projects).map(([name, { root }]) => [root, name]));
  return [...names].flatMap(([folder, source]) =>
    referencesOf(workspaceRoot, folder).map((other) => ({ source, target: names.get(other), type: 'implicit' })),
  );
}
