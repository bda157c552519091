// `npm run chaos -- [--seed S] [--short] [--only TEXT]`: faults strike a cluster, and another is upgraded. `docs/deploy.md` describes it.
import { randomUUID } from 'node:crypto';
import { openSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { serverSuite } from '../servers/deployments.js';
import { FAULTS, SHORT_FAULTS } from './faults.js';
import { describe, report } from './report.js';
import { runFaults } from './strikes.js';
import { runUpgrade } from './upgrade/index.js';

const { seed, short, only } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    seed: { type: 'string', default: randomUUID().slice(0, 8) },
    short: { type: 'boolean', default: false },
  },
}).values;

const isChosen = (name: string) => name.toLowerCase().includes(only.toLowerCase());
const faults = (short ? SHORT_FAULTS : FAULTS).filter(({ name }) => isChosen(name));
const upgrades = !short && isChosen('upgrade');
if (faults.length === 0 && !upgrades) throw new Error(`No fault has "${only}" in its name.`);

const logFile = join(tmpdir(), `guildhall-chaos-${randomUUID()}.log`);
const log = openSync(logFile, 'ax');
const runPart = (part: () => Promise<void>) =>
  serverSuite(() => part().catch((error: unknown) => report(false, describe(error))));

console.log(`Seed ${seed}. The servers log to ${logFile}, which is kept if the run fails.`);
if (faults.length > 0) await runPart(() => runFaults(log, { faults, seed, short }));
if (upgrades) await runPart(() => runUpgrade(log, seed));
console.log(`It took ${Math.round(process.uptime())} s, at a load average of ${loadavg()[0]?.toFixed(1)}.`);
if (!process.exitCode) rmSync(logFile, { force: true });
// After a failure, bots may still be retrying.
process.exit();
