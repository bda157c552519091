import { Inject, Module } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { Router } from '#actors';
import { PushBus, SETTINGS, type Settings } from '#platform';
import { Game } from '#server';
import { Dispatcher } from './dispatcher.js';
import { mountRoutes } from './http/routes.js';
import { throttleOtherRoutes } from './http/throttling.js';
import { mountDashboard, mountPlay } from './http/web-apps.js';
import { limitSilentConnections } from './limits/connection-limit.js';
import { MapSubscriptions } from './socket/map-subscriptions.js';
import { SocketServer } from './socket/server.js';
import { Topics } from './socket/topics.js';
import { countConnection } from './turns.js';

@Module({ providers: [Dispatcher] })
export class GatewayModule {
  private sockets: SocketServer | undefined;

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly dispatcher: Dispatcher,
    private readonly router: Router,
    private readonly bus: PushBus,
    private readonly game: Game,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    const { dispatcher, router, bus, game } = this;
    const fastify = this.http.httpAdapter.getInstance<FastifyInstance>();
    const { limits } = dispatcher;
    if (limits.silentConnections) limitSilentConnections(fastify.server, limits.silentConnections);
    fastify.server.on('connection', countConnection);
    throttleOtherRoutes(fastify, limits);
    mountRoutes(fastify, dispatcher, game);
    mountDashboard(fastify);
    if (this.settings.env.GUILDHALL_PLAY) mountPlay(fastify);
    this.sockets = new SocketServer(fastify.server, {
      operations: new Map(game.operations.map((operation) => [operation.name, operation])),
      dispatcher,
      router,
      bus,
      topics: new Topics(router, bus),
      maps: game.needs('world') ? new MapSubscriptions(router, bus) : undefined,
    });
  }

  async onModuleDestroy(): Promise<void> {
    await this.dispatcher.drain();
    this.sockets?.close();
  }
}
