// Builds the package in sdks/typescript from the built libs/client and libs/render.
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { printTypes } from '#client/codegen';
import { Game, standardPlugins } from '#plugins';
import { copyDeclarations } from './declarations.js';

const cwd = fileURLToPath(new URL('../..', import.meta.url));
const out = `${cwd}sdks/typescript/dist`;
const [CLIENT, RENDER] = ['libs/client/dist/index.js', 'libs/render/dist/index.js'];

rmSync(out, { recursive: true, force: true });

await build([
  { cwd, input: CLIENT, platform: 'browser', output: { file: `${out}/browser.js` } },
  {
    cwd,
    input: CLIENT,
    platform: 'node',
    external: ['ws'],
    resolve: { alias: { '#client/routes': `${cwd}libs/client/dist/routes/table.js` } },
    output: { file: `${out}/node.js` },
  },
  {
    cwd,
    input: RENDER,
    platform: 'browser',
    external: ['#client'],
    output: { file: `${out}/render.js`, paths: { '#client': '@guildhall/client' } },
  },
]);

// The standard types are inferred from zod's schemas in the repository. The package has them written out.
const standard = `import type * as sdk from '#sim/events';\n\n${printTypes(new Game(standardPlugins))}`;
copyDeclarations([CLIENT, RENDER], { 'libs/client/dist/types/standard.js': standard }, `${out}/types`);
