// `npm run bench -- [NAME...] [--quick]` runs the files in `suites/`, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({ options: { quick: { type: 'boolean' } }, allowPositionals: true });
const folder = fileURLToPath(new URL('suites/', import.meta.url));
const suites = readdirSync(folder)
  .filter((file) => file.endsWith('.js'))
  .map((file) => basename(file, '.js'));

const unknown = positionals.find((name) => !suites.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${suites.join(', ')}.`);
  process.exit(2);
}

for (const name of positionals.length > 0 ? positionals : suites) {
  console.log(`\n# ${name}`);
  const args = [`${folder}${name}.js`, ...(values.quick ? ['--quick'] : [])];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
