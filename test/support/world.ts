import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { Guildhall } from '#client';
import { worldSettings } from '#content';
import { liveActivation, nextPosition } from '#store';
import { runWith } from './command.js';
import { temporaryFolder } from './server.js';

const FAST = {
  secondsPerTile: 0.01,
  shieldSeconds: 0,
  recruitSeconds: 0.1,
  occupySeconds: 0,
  campBuildSeconds: 0,
  noticeSeconds: 0,
  formUpSeconds: 0,
  garrisonPauseSeconds: 0,
  guardPauseSeconds: 0,
  protectedAmount: 100,
  plunderShare: 0.5,
  // The yard's one city lies in the middle, so it has the highest level.
  cityLevels: [{}, { captureReward: { gold: 777 } }],
  city: { garrison: 3, durability: 400, garrisonEncounterId: 'scarecrow', guardEncounterId: 'scarecrow' },
  camp: { garrison: 0, durability: 1 },
  nodes: [{ id: 'well', currency: 'gold', amount: 60, perSecond: 1000, density: 60 }],
  monsters: [{ id: 'crow', encounterId: 'scarecrow', loot: { gold: 9 }, density: 60 }],
};

/** 48 × 32 and open, but for a wall that seals off the last two columns. The city lies at (24, 16). */
export const MAP = `type octile\nheight 32\nwidth 48\nmap\n${`${'.'.repeat(45)}@..\n`.repeat(32)}`;

export const soon = (check, timeout = 30_000) => vi.waitUntil(check, { timeout, interval: 30 });

async function makeLive(database, hash) {
  const position = nextPosition(await liveActivation(database));
  await database.activation.create({ data: { hash, source: 'test', announced: true, position } });
}

/** Makes a release live in which war takes seconds, and adds a small world. Gives it, and the way back. */
export async function addFastWorld(deployment) {
  const before = await deployment.query(async (database) => {
    const { release } = await database.activation.findFirst({ orderBy: { id: 'desc' }, include: { release: true } });
    const pack = JSON.parse(release.pack);
    pack.settings.world = worldSettings.parse(FAST);
    const team = { units: [{ relicId: 'barn-door', startingHealth: 0.001 }] };
    pack.encounters.push({ ...pack.encounters[0], id: 'scarecrow', team });
    await database.release.createMany({ data: { hash: 'fast', pack: JSON.stringify(pack) }, skipDuplicates: true });
    await makeLive(database, 'fast');
    return release.hash;
  });
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'yard.map'), MAP);
  const args = ['world', 'add', 'Yard', '--map', join(folder, 'yard.map'), '--data', deployment.dir, '--json'];
  const { stdout } = await runWith(deployment.env, ...args);
  rmSync(folder, { recursive: true });
  const restore = () => deployment.query((database) => makeLive(database, before));
  return { worldId: JSON.parse(stdout).id, restore };
}

export const EVERYTHING = { x: 0, y: 0, width: 48, height: 32 };

/** A player who has a home near `x`, `y`. */
export async function settler(deployment, worldId, x, y) {
  let turn = 0;
  const game = new Guildhall({ url: () => deployment.gateways()[turn++ % deployment.gateways().length].url });
  onTestFinished(() => game.disconnect());
  await game.call('auth.device', { deviceId: randomUUID() });
  const call = (name, input = {}, options?) => game.call(name, { worldId, ...input }, options);
  const player = {
    game,
    call,
    home: await call('worlds.join', { x, y }),
    marches: async () => (await call('worlds.home')).marches,
    objects: async (kind) => (await call('worlds.view', EVERYTHING)).objects.filter((object) => object.kind === kind),
    send: (order, { x, y }, extra = {}, options?) => call('marches.send', { order, x, y, ...extra }, options),
    ledger: async (reason) =>
      (await game.call('guild.ledger', { limit: 200 })).entries.filter((entry) => entry.reason === reason),
    /** Resolves when its vessels can be sent again. */
    back: () => soon(async () => (await game.call('guild.get')).roster.every(({ away }) => !away)),
  };
  return player;
}

export const codeOf = (call) =>
  call.then(
    () => 'accepted',
    (problem) => problem.code,
  );
