import type { Ask } from '#client/operator';
import { admin } from '#protocol/admin';
import { Database } from '#store';
import { startPgBouncer, startRedis, startStoppablePostgres, type Stoppable } from '#store/scratch';
import { atEnd, clusterSettings } from '../servers/deployments.js';
import { type Server, startServer } from '../servers/process.js';
import { patientClient } from './patient-client.js';
import { type Proxy, startProxy } from './proxy.js';
import { note } from './report.js';
import { until } from './until.js';

/** The roles that own actors, each with a kind that it owns. */
const KINDS = { meta: 'guild', 'battle-worker': 'battle', world: 'world' } as const;
export type Owner = keyof typeof KINDS;
export type Role = Owner | 'gateway';
export const OWNERS = Object.keys(KINDS) as Owner[];
export const ROLES: Role[] = ['gateway', ...OWNERS];

export interface Member extends Server {
  readonly role: Role;
  /** Of the two of its role, it is the one that may go through PgBouncer. */
  readonly pooled: boolean;
}

/** How each process is started. */
export interface Launch {
  readonly program: URL;
  readonly args: readonly string[];
  readonly usesPooler: boolean;
}

/** By default, PgBouncer refuses clients for 15 seconds after it has failed to reach PostgreSQL. */
export const startPooler = (databaseUrl: string, port?: number) =>
  startPgBouncer(databaseUrl, { port, settings: { default_pool_size: 60, server_login_retry: 1 } });

/** Two processes of each role, on a PostgreSQL and a Redis of their own. */
export class Cluster {
  readonly database: Database;
  /** Those that have become ready, and that no fault has stopped. */
  readonly members = new Set<Member>();
  /** Stands for the name of a hosted Redis: each new connection goes to the present primary. */
  redisLink!: Proxy;
  /** Stands for the load balancer. */
  front!: Proxy;
  env!: NodeJS.ProcessEnv;

  private constructor(
    readonly postgres: Stoppable,
    public pooler: Awaited<ReturnType<typeof startPooler>>,
    public redis: Awaited<ReturnType<typeof startRedis>>,
    private readonly log: number,
    public launch: Launch,
  ) {
    this.database = new Database(postgres.url, { connections: 2 });
  }

  /** The processes write their logs to that file descriptor. */
  static async start(log: number, launch: Launch, settings: NodeJS.ProcessEnv = {}): Promise<Cluster> {
    const postgres = await startStoppablePostgres();
    atEnd(postgres.close);
    const cluster = new Cluster(postgres, await startPooler(postgres.url), await startRedis(), log, launch);
    atEnd(() => Promise.all([cluster.redis.close(), cluster.pooler.close(), cluster.database.$disconnect()]));
    cluster.redisLink = await startProxy(() => [cluster.redis.url]);
    cluster.front = await startProxy(() => cluster.of('gateway').map(({ origin }) => origin));
    cluster.env = { ...clusterSettings(postgres.url, `redis://${cluster.redisLink.host}`), ...settings };
    await cluster.fill();
    return cluster;
  }

  get url(): string {
    return `http://${this.front.host}`;
  }

  /** Signs in as `admin`. */
  async operator(): Promise<Ask> {
    const credentials = { name: 'admin', password: this.env.GUILDHALL_ADMIN_PASSWORD! };
    const { token } = await patientClient(this.url)(admin.signIn, credentials);
    return patientClient(this.url, token);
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
    const missing = (role: Role) => [false, true].filter((pooled) => !this.of(role).some((it) => it.pooled === pooled));
    await Promise.all(ROLES.flatMap((role) => missing(role).map((pooled) => this.add(role, pooled))));
    for (const role of OWNERS) await this.sharedAmong(role, 2);
  }

  async sharedAmong(role: Owner, count: number): Promise<void> {
    await until(`the shards of ${role} to lie with ${count} of its processes`, async () => {
      const owners = await this.database.shard.groupBy({ by: ['epoch'], where: { kind: KINDS[role] } });
      return owners.length === count && owners.every(({ epoch }) => epoch !== null);
    });
  }

  /** On a starved machine a start may time out, so it is tried again, as a supervisor would. */
  private async add(role: Role, pooled: boolean, tries = 3): Promise<void> {
    const { program, args, usesPooler } = this.launch;
    const env = pooled && usesPooler ? { ...this.env, DATABASE_URL: this.pooler.url } : this.env;
    const server = await startServer(program, ['start', '--role', role, ...args], env, this.log);
    atEnd(() => server.stop('SIGKILL'));
    try {
      await server.ready();
      this.members.add({ ...server, role, pooled });
    } catch (error) {
      if (tries === 1) throw error;
      note(`A ${role} did not start, and is started again.`);
      await server.stop('SIGKILL');
      await this.add(role, pooled, tries - 1);
    }
  }
}
