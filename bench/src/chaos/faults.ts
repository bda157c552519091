// Each fault resolves at its end, which is when the clock for the recovery starts.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice, Population } from '#bots';
import { startRedis } from '#store/scratch';
import { atEnd, postgresPid } from '../servers/deployments.js';
import { breakRules } from './broken-rules.js';
import { type Cluster, type Member, type Owner, OWNERS, type Role, ROLES, startPooler } from './cluster.js';
import { burstOfSaves, LARGE_PUT } from './large-saves.js';
import { until } from './until.js';

export interface Fault {
  readonly name: string;
  strike(cluster: Cluster, dice: Dice, savers: Population): Promise<unknown>;
}

/** Of the world processes, the one that runs the world. */
async function victim(cluster: Cluster, role: Role, dice: Dice): Promise<Member> {
  const members = cluster.of(role);
  if (role !== 'world') return dice.pick(members) as Member;
  return until('a process to run the world', async () => {
    const pages = await Promise.all(members.map(({ metrics }) => metrics()));
    return members[pages.findIndex((page) => /^guildhall_worlds [1-9]/m.test(page))];
  });
}

const stopping = (name: string, signal: NodeJS.Signals, roles: Role[]): Fault => ({
  name,
  async strike(cluster, dice) {
    const victims = await Promise.all(roles.map((role) => victim(cluster, role, dice)));
    await Promise.all(victims.map((member) => cluster.stop(member, signal)));
  },
});

const freeze = (name: string, roles: Owner[]): Fault => ({
  name,
  async strike(cluster, dice) {
    const victims = await Promise.all(roles.map((role) => victim(cluster, role, dice)));
    for (const { pid } of victims) process.kill(pid, 'SIGSTOP');
    for (const role of roles) await cluster.sharedAmong(role, 1);
    // The new owner gets ahead of what the old one remembers.
    await sleep(1000);
    for (const { pid } of victims) process.kill(pid, 'SIGCONT');
  },
});

async function tellRedis(port: number, command: string): Promise<void> {
  const socket = connect(port, '127.0.0.1').end(`${command}\r\n`);
  const reply = String(await once(socket, 'data'));
  if (!reply.startsWith('+OK')) throw new Error(`Redis refused ${command}: ${reply}`);
}

const wipeRedis: Fault = { name: 'wipe Redis', strike: ({ redis }) => tellRedis(redis.port, 'FLUSHALL') };

/** The old primary keeps its connections, and answers READONLY. For a moment, its name still leads to it. */
const failRedisOver: Fault = {
  name: 'fail Redis over',
  async strike(cluster) {
    const [old, next] = [cluster.redis, await startRedis()];
    atEnd(old.close);
    await tellRedis(old.port, `REPLICAOF 127.0.0.1 ${next.port}`);
    await sleep(500);
    cluster.redis = next;
  },
};

const killPooler: Fault = {
  name: 'kill PgBouncer',
  async strike(cluster) {
    await cluster.pooler.close();
    cluster.pooler = await startPooler(cluster.postgres.url, cluster.pooler.port);
  },
};

/** Each of these changes was made, so its repeat does harm unless the idempotency key stops it. */
const loseAnswers: Fault = { name: 'lose the answers to changes', strike: ({ front }) => front.loseAnswers(LARGE_PUT) };

const sendLargeSaves: Fault = {
  name: 'send 160 large saves and reads at once',
  strike: (_cluster, _dice, savers) => burstOfSaves(savers),
};

const throwInRules: Fault = { name: "make a plugin's rules throw", strike: breakRules };

const together = (...faults: Fault[]): Fault => ({
  name: faults.map(({ name }) => name).join(', and '),
  strike: (...targets) => Promise.all(faults.map((fault) => fault.strike(...targets))),
});

const takeRedisAway = (seconds: number): Fault => ({
  name: `take Redis away for ${seconds} s`,
  async strike(cluster) {
    await cluster.redis.close();
    await sleep(seconds * 1000);
    cluster.redis = await startRedis({ port: cluster.redis.port });
  },
});

const stopPostgres = (seconds: number): Fault => ({
  name: `stop PostgreSQL for ${seconds} s`,
  async strike({ postgres }) {
    await postgres.stop();
    await sleep(seconds * 1000);
    await postgres.start();
  },
});

const crashPostgres: Fault = {
  name: 'crash PostgreSQL',
  async strike({ postgres, database }) {
    const pid = postgresPid(postgres.dir);
    // An immediate shutdown: no checkpoint, so the next start recovers from the log.
    process.kill(pid, 'SIGQUIT');
    await until('PostgreSQL to recover', async () => {
      await postgres.start();
      return postgresPid(postgres.dir) !== pid && database.deployment.count();
    });
  },
};

const roll: Fault = {
  name: 'roll every process in turn',
  async strike(cluster, dice) {
    for (const member of dice.some([...cluster.members], Infinity)) {
      await cluster.fill();
      await cluster.stop(member, 'SIGTERM');
    }
  },
};

export const FAULTS: readonly Fault[] = [
  ...ROLES.map((role) => stopping(`kill a ${role}`, 'SIGKILL', [role])),
  ...OWNERS.map((role) => freeze(`freeze a ${role}`, [role])),
  wipeRedis,
  takeRedisAway(20),
  { name: 'cut the network to Redis for 10 s', strike: ({ redisLink }) => redisLink.cut(10) },
  failRedisOver,
  stopPostgres(8),
  crashPostgres,
  killPooler,
  loseAnswers,
  sendLargeSaves,
  throwInRules,
  roll,
];

/** Several at once, to save the time of a lease for each. The Redis that comes back is empty. */
export const SHORT_FAULTS: readonly Fault[] = [
  stopping('kill one of each role', 'SIGKILL', ROLES),
  together(freeze('freeze one of each owner', OWNERS), throwInRules),
  together(takeRedisAway(1), sendLargeSaves),
  together(stopPostgres(1), killPooler, failRedisOver),
  together(stopping('roll one of each role', 'SIGTERM', ROLES), loseAnswers),
];
