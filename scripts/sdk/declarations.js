import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
/** Leaves out comments, in which "from" may stand before a quotation. */
const SPECIFIER = /(?<=\bfrom |\bimport\()(?<!^\s*\/?\*.*)(['"])(.+?)\1/gm;

/** @type {Record<string, { default: string }>} */
const aliases = JSON.parse(readFileSync(`${root}package.json`, 'utf8')).imports;

/** The built module that a declaration imports. @param {string} module @param {string} specifier @param {string} chain */
function resolve(module, specifier, chain) {
  if (specifier.startsWith('.')) return posix.join(posix.dirname(module), specifier);
  const target = aliases[specifier]?.default;
  if (target) return posix.normalize(target);
  throw new Error(
    `The SDK's types reach "${specifier}" through ${chain}, and its package has no such dependency. ` +
      "In libs/client and libs/render, take a view's type from Output<'op'>.",
  );
}

/** @param {string} module */
const placeOf = (module) => module.replace('/dist/', '/');
/** @param {string} module */
const declarationOf = (module) => module.replace(/\.js$/, '.d.ts');

/**
 * Copies the declarations of some built modules, and of all that those import, into a folder that stands alone.
 * @param {string[]} entries Relative to the repository's root.
 * @param {Record<string, string>} replacements By module, a text to take in place of its declaration.
 * @param {string} out
 */
export function copyDeclarations(entries, replacements, out) {
  /** For each module, the chain of imports that led to it. */
  const importers = new Map(entries.map((entry) => [entry, entry]));
  for (const [module, chain] of importers) {
    const text = replacements[module] ?? readFileSync(root + declarationOf(module), 'utf8');
    const copy = text.replaceAll(SPECIFIER, (_, quote, specifier) => {
      const target = resolve(module, specifier, chain);
      if (!importers.has(target)) importers.set(target, `${chain} > ${target}`);
      return `${quote}./${posix.relative(posix.dirname(placeOf(module)), placeOf(target))}${quote}`;
    });
    const file = posix.join(out, declarationOf(placeOf(module)));
    mkdirSync(posix.dirname(file), { recursive: true });
    writeFileSync(file, copy);
  }
}
