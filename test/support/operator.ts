import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { expect, vi } from 'vitest';
import { root } from './cli.js';
import { request } from './client.js';
import { ADMIN_PASSWORD, temporaryFolder } from './server.js';

/** Paths are those under `/v1/admin`. */
export function operatorWith(deployment, token) {
  const send =
    (method) =>
    (path, body?, headers = {}) =>
      request(deployment, method, `/v1/admin${path}`, body, { authorization: `Bearer ${token}`, ...headers });
  const operator = {
    token,
    send: (method, path, body?) => send(method)(path, body),
    get: send('GET'),
    put: send('PUT'),
    post: send('POST'),
    delete: send('DELETE'),
    read: async (path) => (await operator.get(path)).body,
    key: async (role) =>
      operatorWith(deployment, (await operator.post('/keys', { name: randomUUID(), role })).body.token),
    upload: async (directory) => (await operator.post('/releases', { files: filesOf(directory) })).body,
    report: ({ body: { id } }) =>
      vi.waitUntil(
        async () => {
          const run = await operator.read(`/lab/${id}`);
          return run.status !== 'running' && run;
        },
        { timeout: 55_000, interval: 200 },
      ),
  };
  return operator;
}

export async function signInOperator(deployment, name = 'admin', password = ADMIN_PASSWORD) {
  const { status, body } = await request(deployment, 'POST', '/v1/admin/auth/sign-in', { name, password });
  expect(status).toBe(200);
  return operatorWith(deployment, body.token);
}

export const filesOf = (directory) =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((file) => ({ path: relative(directory, file), base64: readFileSync(file, 'base64') }));

export const edit = (directory, file, change) =>
  writeFileSync(join(directory, file), change(readFileSync(join(directory, file), 'utf8')));

/** A copy of the starter pack, with more files. */
export function starterWith(files = {}) {
  const directory = temporaryFolder();
  // Every upload would fight its scenarios again, and on a busy machine run out of time.
  cpSync(`${root}content/starter`, directory, { recursive: true, filter: (path) => basename(path) !== 'scenarios' });
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, file)), { recursive: true });
    writeFileSync(join(directory, file), text);
  }
  return directory;
}

export function starterWithSettings(yaml) {
  const directory = starterWith();
  edit(directory, 'pack.yaml', (text) => `${text}\n${yaml}\n`);
  return directory;
}

/** The same, in which new guilds may give, plunder and rename themselves without limit. */
export function withoutBrakes(files = {}) {
  const directory = starterWith(files);
  edit(
    directory,
    'pack.yaml',
    (text) =>
      `${text.replaceAll(/^(fairPlay|names):\n( .*\n)*/gm, '')}\nfairPlay: { enabled: false }\nnames: { renamePauseHours: 0 }\n`,
  );
  return directory;
}

/** The training yard's enemies become unbeatable. */
export function harderYard(pack = starterWith) {
  const directory = pack({
    'relics/titan.yaml':
      'id: titan\nname: Titan\nattributes: { max_health: 100000, attack_damage: 5000, move_speed: 3 }',
  });
  edit(directory, 'encounters/encounters.yaml', (text) =>
    text.replace(/(id: training-yard.*?relicId: )[\w-]+/s, '$1titan'),
  );
  return directory;
}
