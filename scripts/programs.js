// Installs a missing system program from Debian's packages or from conda-forge.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { condaPrefix, findBrowser, findPgBouncer, findPostgres, findProgram, isRoot } from '#store/programs';

/** @typedef {{ title: string, package: string, debianOnly?: boolean, isInstalled: () => boolean }} Program */

/** What the tests of C# clients compile against, by Debian's package. */
export const MONO_LIBRARIES = {
  'libnewtonsoft-json5.0-cil': '/usr/lib/cli/Newtonsoft.Json-5.0/Newtonsoft.Json.dll',
  'libmono-system-net-http4.0-cil': '/usr/lib/mono/4.5/System.Net.Http.dll',
  'libmono-system-componentmodel-dataannotations4.0-cil': '/usr/lib/mono/4.5/System.ComponentModel.DataAnnotations.dll',
};

/** @type {Record<string, Program>} Debian and conda-forge use the same package names. A space separates several. */
const PROGRAMS = {
  postgresql: { title: 'PostgreSQL', package: 'postgresql', isInstalled: () => findPostgres().length > 0 },
  redis: { title: 'Redis', package: 'redis-server', isInstalled: () => findProgram('redis-server') !== undefined },
  pgbouncer: {
    title: 'PgBouncer',
    package: 'pgbouncer',
    debianOnly: true,
    isInstalled: () => findPgBouncer() !== undefined,
  },
  chromium: {
    title: 'Chromium',
    package: 'chromium',
    debianOnly: true,
    isInstalled: () => findBrowser() !== undefined,
  },
  mono: {
    title: 'Mono with Json.NET',
    package: ['mono-mcs', ...Object.keys(MONO_LIBRARIES)].join(' '),
    debianOnly: true,
    isInstalled: () => findProgram('mcs') !== undefined && Object.values(MONO_LIBRARIES).every(existsSync),
  },
};

const interactive = process.stdin.isTTY && process.stderr.isTTY && !process.env.CI;

/** The ways to install a package here. For an ordinary user, the one that needs no password comes first. */
function installers(/** @type {Program} */ { package: name, debianOnly }) {
  const sudo = isRoot ? [] : ['sudo', ...(interactive ? [] : ['--non-interactive'])];
  const apt = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=120'];
  const debian = {
    title: `${isRoot ? '' : 'sudo '}apt-get`,
    usable: findProgram('apt-get') && (isRoot || findProgram('sudo')),
    commands: [
      [...apt, 'update'],
      [...apt, 'install', '--no-install-recommends', ...name.split(' ')],
    ],
  };
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const conda = {
    title: `micromamba, into ${condaPrefix(name)}`,
    usable: !debianOnly && findProgram('micromamba'),
    commands: [['micromamba', 'create', '--yes', '--prefix', condaPrefix(name), ...channel, name]],
  };
  return (isRoot ? [debian, conda] : [conda, debian]).filter(({ usable }) => usable);
}

async function agrees(/** @type {string} */ question) {
  if (!interactive) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [Y/n] `).catch(() => 'no');
  terminal.close();
  return /^(y|yes)?$/i.test(answer.trim());
}

/** Ends the process with the line to run by hand when the program cannot be installed. */
export async function ensureProgram(/** @type {string} */ name) {
  const program = PROGRAMS[name];
  if (!program) {
    console.error(`Cannot install "${name}". Choose from: ${Object.keys(PROGRAMS).join(', ')}.`);
    process.exit(2);
  }
  if (program.isInstalled()) return;
  for (const { title, commands } of installers(program)) {
    if (!(await agrees(`${program.title} is not installed. Install it with ${title}?`))) continue;
    console.error(`Installing ${program.title} with ${title}…`);
    // An update fails when any one source does, and the install may still succeed, so only the outcome counts.
    for (const [command = '', ...args] of commands) spawnSync(command, args, { stdio: ['inherit', 2, 2] });
    if (program.isInstalled()) return;
  }
  console.error(
    `${program.title} is not installed. Run "sudo apt-get install ${program.package}", "brew install ${name}" ` +
      "or your system's equivalent, then try again.",
  );
  process.exit(1);
}
