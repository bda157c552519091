import type { INestApplication } from '@nestjs/common';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { Game } from '#server';
import { openApiDocument } from './index.js';

export function mountDocs(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => openApiDocument(app.get(Game)) as unknown as OpenAPIObject, {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Guildhall API',
    swaggerOptions: { validatorUrl: null, displayOperationId: true, operationsSorter: 'alpha' },
  });
  const server = app.getHttpAdapter().getInstance() as FastifyInstance;
  for (const part of ['players', 'operators'] as const) {
    let text: string | undefined;
    server.get(`/openapi/${part}.json`, (_, reply) =>
      reply.type('application/json').send((text ??= JSON.stringify(openApiDocument(app.get(Game), part)))),
    );
  }
}
