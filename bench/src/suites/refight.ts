// Battles between random teams, re-fought by a server under other releases.
import { equal, ok } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import { hashPack, type Pack, serializePack, STARTER_PACK } from '#content';
import { STANDARD_FORMAT } from '#plugins/pack-format';
import { admin } from '#protocol/admin';
import { compileRules, ENGINE_VERSION, freezeInput, runBattle } from '#sim';
import { signInOperator } from '../ops/operator.js';
import { quick } from '../quick.js';
import { openDatabase } from '../scale/populate.js';
import { report } from '../servers/compare.js';
import { cpuMicros } from '../servers/cpu.js';
import { oneProcess, serverSuite } from '../servers/deployments.js';
import { readPack } from '#plugins';

const BATTLES = quick ? 50 : 10_000;

function battlesOf(pack: Pack, release: string) {
  const [rules, random] = [compileRules(pack), seedrandom('refight')];
  const any = (entries: { id: string }[]) => entries[Math.floor(random() * entries.length)]!.id;
  const unit = () => ({
    relicId: any(pack.relics),
    itemIds: [any(pack.items)],
    x: 1 + random() * 7,
    y: random() * 8 - 4,
  });
  const team = () => ({ guildmasterId: any(pack.guildmasters), units: Array.from({ length: 4 }, unit) });
  return Array.from({ length: BATTLES }, () => {
    const [id, input, now] = [randomUUID(), freezeInput(rules, { teams: [team(), team()] }), new Date()];
    const { winner, ticks } = runBattle(rules, input, id);
    const outcome = { status: 'done', winner, ticks, cost: {}, terms: {}, createdAt: now, settledAt: now };
    return {
      id,
      guildId: id,
      input: JSON.stringify(input),
      seed: id,
      release,
      engineVersion: ENGINE_VERSION,
      ...outcome,
    };
  });
}

await serverSuite(async () => {
  const deployment = await oneProcess();
  const [database, ask] = [await openDatabase(deployment.dir), await signInOperator(deployment)];
  const { pack, hash: first } = await readPack(STARTER_PACK, STANDARD_FORMAT);
  await database.battle.createMany({ data: battlesOf(pack, first) });
  const changed = structuredClone(pack);
  changed.relics[0]!.attributes.attack_damage = 300;
  const second = hashPack(changed);
  await database.release.create({ data: { hash: second, pack: serializePack(changed) } });

  async function measure(hash: string) {
    const before = cpuMicros(deployment.pids);
    const { id } = await ask(admin.startRefight, { hash, battles: BATTLES });
    for (; ; await sleep(250)) {
      const { refight, failure, seconds } = await ask(admin.getRun, { id });
      ok(!failure, failure ?? '');
      if (!refight) continue;
      equal(refight.battles, BATTLES);
      const micros = Object.entries(cpuMicros(deployment.pids)).reduce(
        (sum, [name, after]) => sum + after - before[name]!,
        0,
      );
      return { seconds, 'CPU seconds': micros / 1e6, flipped: refight.flipped };
    }
  }

  const forward = await measure(second);
  await ask(admin.activateRelease, { hash: second });
  const back = await measure(first);
  equal(back.flipped, forward.flipped);
  report(`Re-fighting ${BATTLES} battles`, {
    'fought under the live release': forward,
    'under another, so each twice': back,
  });
});
