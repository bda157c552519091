// Each command that needs no running server, from its start to its exit, on a small input and a large one.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { copyPack, STARTER_PACK } from '#content';
import { fighters } from '#lab';
import { readPack } from '#plugins';
import { STANDARD_FORMAT } from '#plugins/pack-format';
import { quick } from '../quick.js';
import { populated } from '../scale/populate.js';
import { report } from '../servers/compare.js';
import { GUILDHALL, oneProcess, serverSuite, temporaryFolder } from '../servers/deployments.js';
import { cleanEnv } from '../servers/process.js';

const SIZES = quick
  ? [{ units: 2, relics: 2, guilds: 0, side: 0 }]
  : [
      { units: 4, relics: 10, guilds: 200, side: 150 },
      { units: 80, relics: 1000, guilds: 100_000, side: 1500 },
    ];

const rows: Record<string, Record<string, number>> = {};

await serverSuite(async () => {
  const cwd = temporaryFolder();
  const { pack } = await readPack(STARTER_PACK, STANDARD_FORMAT);
  const playable = fighters(pack);

  for (const [index, { units, relics, guilds, side }] of SIZES.entries()) {
    const size = index === 0 ? 'small' : 'large';
    function time(name: string, ...args: string[]): void {
      const start = performance.now();
      const command = [fileURLToPath(GUILDHALL), ...name.split(' '), ...args];
      execFileSync(process.execPath, command, { cwd, env: cleanEnv, input: '', encoding: 'utf8', stdio: 'pipe' });
      (rows[name] ??= {})[`${size}, seconds`] = Number(((performance.now() - start) / 1000).toFixed(2));
    }

    // Each added relic has a file of its own.
    await copyPack(STARTER_PACK, join(cwd, size));
    mkdirSync(join(cwd, size, 'relics/added'));
    for (let n = 0; n < relics; n++) {
      const relic = { ...playable[n % playable.length], id: `added-${n}` };
      writeFileSync(join(cwd, size, `relics/added/${n}.json`), JSON.stringify(relic));
    }
    const team = { units: Array.from({ length: units }, (_, n) => ({ relicId: `added-${n}` })) };
    writeFileSync(join(cwd, 'battle.json'), JSON.stringify({ teams: [team, team] }));

    const content = ['--content', size];
    time('content check', size);
    time('battle', 'battle.json', ...content);
    if (quick) continue;
    time('content list', 'relics', ...content);
    time('formula', Array.from({ length: units }, (_, n) => `${n} / x`).join(' + '), '--var', 'x=3');
    time('damage', '--pipeline', 'melee', '--attacker', '{"attack_damage": 100}', ...content);
    time('react', '--surface', 'oil', '--element', 'fire', ...content);
    time('play', ...content);
    time('balance', '--relics', 'added-0,added-1,added-2,added-3', '--rounds', `${units * 5}`, ...content);

    const deployment = await oneProcess();
    await populated(deployment, guilds, 10);
    const data = ['--data', deployment.dir];
    time('world add', size, '--side', `${side}`, ...data);
    time('audit', ...data);
    time('backup', `${size}.backup`, ...data);
    await deployment.servers[0]!.stop();
    time('restore', `${size}.backup`, '--data', `${size}-restored`);
  }
  report('Commands', rows);
});
