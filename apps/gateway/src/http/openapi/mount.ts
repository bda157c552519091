import type { INestApplication } from '@nestjs/common';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { Game } from '#server';
import { jsonBody } from '../json-body.js';
import { openApiDocument } from './index.js';

export function mountDocs(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => openApiDocument(app.get(Game)) as unknown as OpenAPIObject, {
    raw: false,
    customSiteTitle: 'Guildhall API',
    swaggerOptions: { validatorUrl: null, displayOperationId: true, operationsSorter: 'alpha' },
  });
  const server = app.getHttpAdapter().getInstance() as FastifyInstance;
  for (const part of ['all', 'players', 'operators'] as const) {
    let text: string | undefined;
    server.get(part === 'all' ? '/openapi.json' : `/openapi/${part}.json`, async (_, reply) =>
      jsonBody(reply, (text ??= JSON.stringify(openApiDocument(app.get(Game), part)))),
    );
  }
}
