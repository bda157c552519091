// Follows the README and the tutorials as they are written. The plugin's is followed in studio/guide.test.ts.
import { execFile } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { COMMAND, root } from './support/cli.js';
import { ADMIN_PASSWORD, startServer, temporaryFolder } from './support/server.js';

const folder = temporaryFolder();
let server;
beforeAll(async () => {
  // Under root, PostgreSQL runs as another user, who must reach the data folders.
  chmodSync(folder, 0o755);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/guildhall'));
  server = await startServer(['--data', join(folder, '.guildhall')], { GUILDHALL_ADMIN_PASSWORD: ADMIN_PASSWORD });
});
afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

/** A page's blocks as one shell script: commands run, and a block whose first line is a path is saved there. */
function scriptOf(blocks) {
  const steps = blocks.flatMap(({ language, code }) => {
    if (language === 'sh') return code.startsWith('npm start') ? [] : code;
    const path = /^(?:#|\/\/) (\S+)\n/.exec(code)?.[1];
    return path ? `cat > ${path} <<'END'\n${code.replace('http://127.0.0.1:3000', server.url)}END` : [];
  });
  return [`guildhall() { "${process.execPath}" ${COMMAND.map((word) => `"${word}"`).join(' ')} "$@"; }`, ...steps].join(
    '\n',
  );
}

// The operator's comes last, since its re-fight needs battles.
test.each(['README.md', ...['client', 'designer', 'operator'].map((reader) => `docs/tutorials/${reader}.md`)])(
  '%s does what it says',
  async (page) => {
    const found = readFileSync(root + page, 'utf8').matchAll(/^```(\w+)\n(.*?)^```/gms);
    const blocks = Array.from(found, ([, language, code]) => ({ language, code }));
    const env = { PATH: process.env.PATH, GUILDHALL_URL: server.url, GUILDHALL_ADMIN_PASSWORD: ADMIN_PASSWORD };
    const { stdout, stderr } = await promisify(execFile)('sh', ['-ec', scriptOf(blocks)], { cwd: folder, env });
    expect(stdout).not.toBe('');
    expect(stderr).not.toMatch(/warning/i);
    for (const { language, code } of blocks) if (language === 'text') expect(stdout).toContain(code.trim());
  },
  180_000,
);
