import { Inject, Injectable } from '@nestjs/common';
import { gauge, GUILD, PushBus, Readiness, repeat, type Repeating, SETTINGS, type Settings } from '#platform';
import { Database } from '#store';
import { ActorHost } from './host.js';
import { type ActorKind, NotOwner } from './kind.js';
import type { Endpoint } from './ownership/leases.js';
import { SHARDS } from './ownership/shards.js';
import { ownAddress } from './routing/own-address.js';
import { Router } from './routing/router.js';
import { PeerServer } from './routing/transport.js';

const LEASE_MS = 5000;
const DIRECTORY_MS = 1000;

/** Starts and stops a process's part in the actor system. Roles register their kinds while they are constructed. */
@Injectable()
export class ActorRuntime {
  private readonly kinds: ActorKind<unknown>[] = [];
  private server: PeerServer | undefined;
  private watching: Repeating | undefined;

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly database: Database,
    private readonly bus: PushBus,
    private readonly router: Router,
    private readonly readiness: Readiness,
  ) {}

  register<State>(kind: ActorKind<State>): void {
    this.kinds.push(kind as ActorKind<unknown>);
  }

  async onApplicationBootstrap(): Promise<void> {
    const { directory } = this.router;
    if (this.kinds.length > 0) await this.host(directory && (await this.listen()));
    if (!directory) return;
    await directory.refresh();
    this.watching = repeat('Reading the directory', DIRECTORY_MS, () => directory.refresh());
    // One owner is enough for readiness. Calls wait while shards move, and that should not take a gateway out of its
    // load balancer.
    if (!this.settings.roles.includes('meta')) this.readiness.require('meta', () => directory.hasOwner(GUILD));
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.router.host?.stop();
    await this.watching?.stop();
    this.router.directory?.close();
    await this.server?.close();
  }

  private async listen(): Promise<Endpoint> {
    const { host, secret, env } = this.settings;
    this.server = new PeerServer(
      { host, port: env.GUILDHALL_PEER_PORT },
      secret,
      (call) => this.router.host?.handle(call) ?? Promise.reject(new NotOwner()),
    );
    return { host: ownAddress(this.settings), port: await this.server.listen() };
  }

  private async host(endpoint: Endpoint | undefined): Promise<void> {
    const { settings, database, bus, kinds, router } = this;
    // No other server uses the database, so any lease was left by a killed process and need not be waited out.
    if (settings.alone) await database.lease.deleteMany();
    const host = (router.host = new ActorHost({
      databaseUrl: settings.databaseUrl,
      database,
      bus,
      kinds,
      endpoint,
      capacity: settings.env.GUILDHALL_ACTORS,
      leaseMs: LEASE_MS,
      quotaScale: settings.env.GUILDHALL_RATE_LIMIT_SCALE,
      hint: (receiver) => router.hint(receiver),
    }));
    await host.start();
    const shards = () => kinds.reduce((sum, { name }) => sum + host.ownership.shards(name).length, 0);
    this.readiness.require('lease', () => host.ownership.leased && (!!endpoint || shards() === kinds.length * SHARDS));
    gauge('guildhall_shards', 'Shards that this process owns', shards);
    gauge('guildhall_actors', 'Actors in memory', () => host.loaded);
  }
}
