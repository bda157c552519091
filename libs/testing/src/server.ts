import { randomBytes, randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import type { z } from 'zod';
import { loadProject, projectOf } from '#cli';
import { Guildhall, NEWEST_CLIENT_VERSION } from '#client';
import { operatorClient } from '#client/operator';
import type { Contract } from '#contract';
import { audit, type AuditReport } from '#meta';
import { readEnvironment, resetClock, ROLES, type Settings } from '#platform';
import type { Operation, OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import type { Config, Database, Goods, Plugin } from '#server';
import { TestClock } from './clock.js';
import { createTestDatabase, type TestDatabase } from './database.js';
import { Instance } from './instance.js';
import { type Player, withMethods } from './player.js';

const HOST = '127.0.0.1';
/** Enough to outlast a restart, and short enough that a refusal which would be retried soon fails its test. */
const RETRY_SECONDS = 2;
const DEFAULT_SETTINGS = {
  GUILDHALL_LOG_LEVEL: 'warn',
  GUILDHALL_RATE_LIMIT_SCALE: '1000',
  GUILDHALL_BATTLE_THREADS: '1',
};

/** A config, or the path of a config file. */
type Source<Plugins extends readonly Plugin[]> = Config<Plugins> | string | URL;
type ContractsOf<Plugins extends readonly Plugin[]> = Contract extends Plugins[number]['contract']
  ? never
  : Plugins[number]['contract'];

export interface ServerOptions {
  /** Settings, by the names of their environment variables. The process's own environment is not read. */
  readonly env?: Readonly<Record<string, string>>;
  /** A file of `guildhall backup`, whose data the server starts with. Its secrets are not used. */
  readonly backup?: string;
}

export interface PlayerOptions {
  /** Granted on top of what a new guild starts with. */
  readonly goods?: Goods;
  /** By default a new one. The same id signs in to the same guild. */
  readonly deviceId?: string;
}

const load = (source: Source<readonly Plugin[]> | undefined) =>
  source instanceof URL
    ? loadProject(fileURLToPath(source))
    : typeof source === 'object'
      ? projectOf(source)
      : loadProject(source);

let isOneOpen = false;

export class TestServer<C extends Contract = never> {
  readonly clock = new TestClock(() => this.running);
  private instance: Instance | undefined;
  private closing: Promise<void> | undefined;
  private port = 0;
  private apiKey: Promise<string> | undefined;
  private readonly clients: { disconnect(): void }[] = [];

  constructor(
    private source: Source<readonly Plugin[]> | undefined,
    private readonly settings: Settings,
    private readonly storage: TestDatabase,
  ) {}

  /** Such as `http://127.0.0.1:41234`. It stays the same over a restart. */
  get url(): string {
    return `http://${HOST}:${this.port}`;
  }

  /** For a plugin's own tables. Actors do not see what is changed here behind their backs. */
  get database(): Database {
    return this.running.database;
  }

  private get running(): Instance {
    if (this.instance) return this.instance;
    throw new Error(this.closing ? 'This server is closed.' : 'This server is not running. Await "restart".');
  }

  /** Signs in a new guild. */
  async player({ goods, deviceId = randomUUID() }: PlayerOptions = {}): Promise<Player<C>> {
    const { plugins, operations } = this.running.game;
    const contracts = plugins.map(({ contract }) => contract as C);
    const client = new Guildhall({
      url: this.url,
      contracts,
      retrySeconds: RETRY_SECONDS,
      clientVersion: NEWEST_CLIENT_VERSION,
    });
    this.clients.push(client);
    await (client as Guildhall).call('auth.device', { deviceId });
    const player = withMethods(
      client,
      operations.map(({ name }) => name),
    );
    if (goods) await this.give(player, goods);
    return player;
  }

  /** Grants goods through the ledger, as an operator does. */
  async give({ guildId }: { readonly guildId: string }, goods: Goods): Promise<void> {
    await this.operator(admin.grant, { guildId, goods, reason: 'A test' });
  }

  /** Asks an operator's operation, with the role `admin`: one of `admin`, or of a contract's `operations`. */
  async operator<O extends Operation>(operation: O, input: z.input<O['input']> = {} as never): Promise<OutputOf<O>> {
    if (!operation?.role) throw new Error('"operator" takes an operation that has a role, such as admin.listParked.');
    return operatorClient(this.url, await (this.apiKey ??= this.createKey()))(operation, input);
  }

  /** Resolves when every message, task, timer and queued battle that is due has been dealt with. */
  async settle(): Promise<void> {
    await this.running.settle();
  }

  /** Settles, and then checks what `guildhall audit` does. All is well if `problems` is empty. */
  async audit(): Promise<AuditReport> {
    await this.settle();
    return audit(this.database, this.running.game);
  }

  /** Stops, and starts on the same data with this config or the last one. Players stay signed in. */
  async restart<const Plugins extends readonly Plugin[] = []>(
    config?: Source<Plugins>,
  ): Promise<TestServer<C | ContractsOf<Plugins>>> {
    if (this.closing) throw new Error('This server is closed.');
    const project = await load(config ?? this.source);
    // A restart may leave out a plugin whose settings were given at the first start.
    if (this.port === 0) requireKnownSettings(this.settings, project.game.plugins);
    await this.stop();
    this.instance = await Instance.start(project, this.settings, this.port);
    [this.port, this.source] = [this.instance.port, config ?? this.source];
    await this.settle();
    return this as TestServer<C | ContractsOf<Plugins>>;
  }

  /** Stops the server, deletes its data and sets the clock back. */
  close(): Promise<void> {
    for (const client of this.clients) client.disconnect();
    return (this.closing ??= this.stop()
      .then(() => this.storage.drop())
      .finally(() => {
        resetClock();
        isOneOpen = false;
      }));
  }

  private async stop(): Promise<void> {
    const { instance } = this;
    this.instance = undefined;
    await instance?.stop();
  }

  /** A session would end as the clock moves on, and a key does not. */
  private async createKey(): Promise<string> {
    const login = { name: 'admin', password: this.settings.adminPassword };
    const session = await operatorClient(this.url)(admin.signIn, login);
    return (await operatorClient(this.url, session.token)(admin.createKey, { name: 'test', role: 'admin' })).token;
  }
}

function settingsFor(variables: ServerOptions['env'] = {}): Omit<Settings, 'databaseUrl'> {
  const env = readEnvironment({ ...DEFAULT_SETTINGS, ...variables });
  if (env.DATABASE_URL || env.REDIS_URL) throw new Error('A test server has a database of its own, and no Redis.');
  const secret = env.GUILDHALL_SECRET ?? randomBytes(32).toString('hex');
  const adminPassword = env.GUILDHALL_ADMIN_PASSWORD ?? randomUUID();
  return {
    roles: ROLES,
    host: HOST,
    redisUrl: undefined,
    secret,
    adminPassword,
    alone: true,
    isTestServer: true,
    env,
    variables,
  };
}

function requireKnownSettings({ env, variables }: Settings, plugins: readonly Plugin[]): void {
  const known = [...Object.keys(env), ...plugins.flatMap((plugin) => (plugin.env ?? []).map(({ name }) => name))];
  const unknown = Object.keys(variables).find((name) => variables[name] && !known.includes(name));
  if (unknown) throw new Error(`There is no setting ${unknown}.`);
}

/** Starts a server with every role, and by default no data. Without a config, it reads the working directory's, as the command does. */
export async function startServer<const Plugins extends readonly Plugin[] = []>(
  config?: Source<Plugins>,
  { env, backup }: ServerOptions = {},
): Promise<TestServer<ContractsOf<Plugins>>> {
  if (isOneOpen) {
    throw new Error(
      'A test server is still open in this process, which has only one game clock. Await its "close", or use "restart".',
    );
  }
  const settings = settingsFor(env);
  isOneOpen = true;
  const storage = await createTestDatabase(backup).catch((error: unknown) => {
    isOneOpen = false;
    throw error;
  });
  const server = new TestServer(config, { ...settings, databaseUrl: storage.url }, storage);
  return server.restart<Plugins>().catch(async (error: unknown) => {
    await server.close();
    throw error;
  });
}
