import type { AddressInfo } from 'node:net';
import { type DynamicModule, type INestApplication, Module, type Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { LIMITS } from '#protocol';
import { onClientError, problemFilter, sendPublicProblem } from './http-problems.js';
import { WebSocketOnlyRequest } from './http-upgrade.js';
import { nestLogger } from './log.js';
import { PlatformModule } from './platform.module.js';
import type { Settings } from './settings.js';
import { UnfinishedStart } from './unfinished-start.js';

const REQUEST_MS = 30_000;
const HEADER_BYTES = 16 * 1024;

/** What a role adds to a process. */
export interface Part {
  readonly module: Type | DynamicModule;
  readonly prepare?: (app: INestApplication) => void;
}

export interface Server {
  readonly port: number;
  readonly app: INestApplication;
  /** Finishes the work under way first. */
  close(): Promise<void>;
}

@Module({})
class ProcessModule {}

export async function serve(settings: Settings, port: number, parts: readonly Part[]): Promise<Server> {
  const adapter = new FastifyAdapter({
    skipMiddie: true,
    http: { IncomingMessage: WebSocketOnlyRequest },
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: REQUEST_MS,
    // By the time that the server closes, every request has been answered.
    forceCloseConnections: true,
    return503OnClosing: false,
    // A long parameter should reach its schema, which names the limit.
    routerOptions: { maxParamLength: HEADER_BYTES },
    frameworkErrors: sendPublicProblem,
    clientErrorHandler: onClientError,
  });
  const start = new UnfinishedStart();
  const app = await NestFactory.create<NestFastifyApplication>(
    { module: ProcessModule, imports: [PlatformModule.with(settings), ...parts.map(({ module }) => module)] },
    adapter,
    { logger: nestLogger, abortOnError: false, bodyParser: false, instrument: { instanceDecorator: start.note } },
  ).catch(async (error: unknown) => {
    await start.undo();
    throw error;
  });
  app.useGlobalFilters(problemFilter);
  for (const { prepare } of parts) prepare?.(app);
  try {
    await app.listen({ port, host: settings.host, backlog: 4096 });
  } catch (error) {
    await app.close();
    throw error;
  }
  return { port: (app.getHttpServer().address() as AddressInfo).port, app, close: () => app.close() };
}
