// Makes a checkout runnable: installs its packages, builds, and installs the system programs named in its arguments.
// It starts before any package is installed, so until then it imports nothing but Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const root = fileURLToPath(new URL('..', import.meta.url));
const env = {
  ...process.env,
  CHECKPOINT_DISABLE: '1',
  NX_NO_CLOUD: 'true',
  // Nx would otherwise start a process for each of its plugins.
  NX_ISOLATE_PLUGINS: 'false',
  SCARF_ANALYTICS: 'false',
};

/** @param {string} command @param {string[]} args */
function run(command, args) {
  // Standard output stays free for `npm pack --json` and the like.
  const { status } = spawnSync(command, args, { cwd: root, env, stdio: ['inherit', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function installPackages() {
  const stamp = `${root}node_modules/.lock-hash`;
  const hash = createHash('sha256')
    .update(readFileSync(`${root}package-lock.json`))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  console.error('Installing packages…');
  // A global install from a git URL hands its own flags down, so each is set back here.
  run('npm', [
    'install',
    '--no-save',
    '--ignore-scripts',
    '--include=dev',
    '--global=false',
    '--dry-run=false',
    '--loglevel=error',
    `--prefix=${root}`,
  ]);
  writeFileSync(stamp, hash);
}

function build() {
  const args = ['run-many', '--targets=build', '--output-style=static-failures-only'];
  const { status, stdout, stderr, error } = spawnSync(`${root}node_modules/.bin/nx`, args, {
    cwd: root,
    env,
    encoding: 'utf8',
  });
  if (status === 0) return;
  console.error(error?.message ?? stdout + stderr);
  process.exit(1);
}

/** The gateway sends these copies, so that it compresses no script while it runs. */
function compressAssets() {
  for (const folder of [`${root}apps/dashboard/dist/assets/`, `${root}apps/play/dist/assets/`]) {
    // A file is named by its content, so a copy that exists is still right.
    for (const name of readdirSync(folder).filter((file) => /\.(js|css)$/.test(file))) {
      if (!existsSync(`${folder}${name}.gz`))
        writeFileSync(`${folder}${name}.gz`, gzipSync(readFileSync(folder + name)));
    }
  }
}

// npm prepares a git dependency with a second npm. Under `--global`, that one links its temporary clone over the
// install, unless it is told to copy.
const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global: globally, npm_config_install_links: copied } = process.env;
if (fromGit && globally === 'true' && copied !== 'true') {
  console.error('A global install from git needs one more flag: npm install --global --install-links URL');
  process.exit(1);
}

installPackages();
build();
compressAssets();

// A server on a database of the user's own starts no PostgreSQL.
const ownDatabase = process.env.npm_lifecycle_event === 'prestart' && process.env.DATABASE_URL;
if (!ownDatabase) {
  const { ensureProgram } = await import('./programs.js');
  for (const name of process.argv.slice(2)) await ensureProgram(name);
}
