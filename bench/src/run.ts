// `npm run bench -- [NAME...] [--quick]` runs the files in `suites/`, each in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { OPTIONS, TAKEN_BY } from './options.js';

const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
const folder = fileURLToPath(new URL('suites/', import.meta.url));
const suites = readdirSync(folder)
  .filter((file) => file.endsWith('.js'))
  .map((file) => basename(file, '.js'));

const unknown = positionals.find((name) => !suites.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${suites.join(', ')}.`);
  process.exit(2);
}

for (const [option, takers] of Object.entries(TAKEN_BY)) {
  if (!(option in values) || takers.includes(positionals.join())) continue;
  console.error(`--${option} needs one of these benchmarks, named alone: ${takers.join(', ')}.`);
  process.exit(2);
}

const options = Object.entries(values).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
const waiting = positionals.length > 0 ? positionals : suites;

async function runEach(): Promise<void> {
  for (let name; (name = waiting.shift());) {
    console.log(`\n# ${name}`);
    const args = [`${folder}${name}.js`, ...options];
    const [code] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit');
    if (code === 0) continue;
    console.error(`The benchmark "${name}" failed.`);
    process.exitCode = 1;
  }
}

// A quick run measures nothing, so its suites may share the machine.
await Promise.all(Array.from({ length: values.quick ? 3 : 1 }, runEach));
