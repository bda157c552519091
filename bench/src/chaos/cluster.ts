import { Database } from '#store';
import { startRedis, startStoppablePostgres, type Stoppable } from '#store/scratch';
import { atEnd, clusterSettings, GUILDHALL } from '../servers/deployments.js';
import { type Server, startServer } from '../servers/process.js';
import { type Proxy, startProxy } from './proxy.js';
import { until } from './until.js';

/** The roles that own actors, each with a kind that it owns. */
const KINDS = { meta: 'guild', 'battle-worker': 'battle', world: 'world' } as const;
export type Owner = keyof typeof KINDS;
export type Role = Owner | 'gateway';
export const OWNERS = Object.keys(KINDS) as Owner[];
export const ROLES: Role[] = ['gateway', ...OWNERS];

export interface Member extends Server {
  readonly role: Role;
}

/** Two processes of each role, on a PostgreSQL and a Redis of their own. */
export class Cluster {
  readonly database: Database;
  readonly env: NodeJS.ProcessEnv;
  /** Those that have become ready, and that no fault has stopped. */
  readonly members = new Set<Member>();

  private constructor(
    readonly postgres: Stoppable,
    public redis: Awaited<ReturnType<typeof startRedis>>,
    readonly redisLink: Proxy,
    private readonly log: number,
    private readonly pack: string,
  ) {
    this.database = new Database(postgres.url, { connections: 2 });
    this.env = clusterSettings(postgres.url, `redis://${redisLink.host}`);
  }

  /** The processes write their logs to that file descriptor. */
  static async start(log: number, pack: string): Promise<Cluster> {
    const postgres = await startStoppablePostgres();
    atEnd(postgres.close);
    const redis = await startRedis();
    const cluster = new Cluster(postgres, redis, await startProxy(() => [redis.url]), log, pack);
    atEnd(() => Promise.all([cluster.redis.close(), cluster.database.$disconnect()]));
    await cluster.fill();
    return cluster;
  }

  of(role: Role): Member[] {
    return [...this.members].filter((member) => member.role === role);
  }

  stop(member: Member, signal: NodeJS.Signals): Promise<void> {
    this.members.delete(member);
    return member.stop(signal);
  }

  /** Starts what is missing, and waits until each process has its share. Throws if one has died by itself. */
  async fill(): Promise<void> {
    const dead = [...this.members].find((member) => !member.running());
    if (dead) throw new Error(`A ${dead.role} (pid ${dead.pid}) died by itself.`);
    await Promise.all(ROLES.flatMap((role) => Array.from({ length: 2 - this.of(role).length }, () => this.add(role))));
    for (const role of OWNERS) await this.sharedAmong(role, 2);
  }

  async sharedAmong(role: Owner, count: number): Promise<void> {
    await until(`the shards of ${role} to lie with ${count} of its processes`, async () => {
      const owners = await this.database.shard.groupBy({ by: ['epoch'], where: { kind: KINDS[role] } });
      return owners.length === count && owners.every(({ epoch }) => epoch !== null);
    });
  }

  /** On a starved machine a start may time out, so it is tried again, as a supervisor would. */
  private async add(role: Role, tries = 3): Promise<void> {
    const server = await startServer(GUILDHALL, ['start', '--role', role, '--content', this.pack], this.env, this.log);
    atEnd(() => server.stop('SIGKILL'));
    try {
      await server.ready();
      this.members.add({ ...server, role });
    } catch (error) {
      if (tries === 1) throw error;
      console.log(`       A ${role} did not start, and is started again.`);
      await server.stop('SIGKILL');
      await this.add(role, tries - 1);
    }
  }
}
