// What every form of deployment must do. A rule that is the same in every form is tested once, on a test server.
import { afterAll, beforeAll, describe, expect } from 'vitest';
import { audit } from '../support/audit.js';
import { isLongRun } from '../support/long.js';
import { withoutBrakes } from '../support/operator.js';
import { startOutside } from '../../bench/src/stand-ins/outside.js';
import { SECRET, UNLIMITED } from '../support/server.js';
import { access } from './access.js';
import { accounts } from './accounts.js';
import { alliances } from './alliances.js';
import { arena } from './arena.js';
import { auth } from './auth.js';
import { badInput } from './bad-input.js';
import { bans } from './bans.js';
import { battles } from './battles.js';
import { credentials } from './credentials.js';
import { economy } from './economy.js';
import { hits } from './hits.js';
import { liveOps } from './live-ops.js';
import { live } from './live.js';
import { operations } from './operations.js';
import { overload } from './overload.js';
import { presence } from './presence.js';
import { releases } from './releases.js';
import { saves } from './saves.js';
import { seams } from './seams.js';
import { sockets } from './sockets.js';
import { world } from './world.js';

/** `faults` are the tests particular to this form. A part that it skips in a short run is run by the other form. */
export function contract(start, faults, { skipsUnlessLong = [] } = {}) {
  let deployment;
  beforeAll(async () => {
    const outside = await startOutside();
    deployment = Object.assign(
      await start({ ...UNLIMITED, ...outside.env, GUILDHALL_SECRET: SECRET }, ['--content', withoutBrakes()]),
      { outside },
    );
    return () => outside.close();
  });
  // Whichever parts have run, they must leave the books in order.
  afterAll(async () => {
    if (!deployment) return;
    expect(await audit(deployment).finally(() => deployment.close())).toMatchObject({ status: 0, problems: [] });
  });
  for (const part of [
    auth,
    credentials,
    saves,
    battles,
    live,
    hits,
    economy,
    arena,
    alliances,
    accounts,
    bans,
    sockets,
    presence,
    liveOps,
    access,
    seams,
    releases,
    badInput,
    overload,
    world,
    faults,
    operations,
  ]) {
    if (isLongRun || !skipsUnlessLong.includes(part.name)) describe(part.name, () => part(() => deployment));
  }
}
