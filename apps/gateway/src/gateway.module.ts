import { Module } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { Router } from '#actors';
import { PushBus, worldCheck } from '#platform';
import { mountDashboard } from './admin/dashboard.js';
import { Database } from '#store';
import { Dispatcher } from './dispatcher.js';
import { mountRoutes } from './http/routes.js';
import { throttleOtherRoutes } from './http/throttling.js';
import { limitSilentConnections } from './limits/connection-limit.js';
import { MapLines } from './socket/map-lines.js';
import { SocketServer } from './socket/server.js';

@Module({ providers: [Dispatcher] })
export class GatewayModule {
  private sockets: SocketServer | undefined;

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly dispatcher: Dispatcher,
    private readonly router: Router,
    private readonly bus: PushBus,
    private readonly database: Database,
  ) {}

  onModuleInit(): void {
    const { dispatcher, router, bus } = this;
    const fastify = this.http.httpAdapter.getInstance<FastifyInstance>();
    const { limits } = dispatcher;
    if (limits.silentConnections) limitSilentConnections(fastify.server, limits.silentConnections);
    throttleOtherRoutes(fastify, limits);
    mountRoutes(fastify, dispatcher);
    mountDashboard(fastify);
    this.sockets = new SocketServer(fastify.server, {
      dispatcher,
      router,
      bus,
      maps: new MapLines(router, bus, worldCheck(this.database)),
    });
  }

  async onModuleDestroy(): Promise<void> {
    await this.dispatcher.drain();
    this.sockets?.close();
  }
}
