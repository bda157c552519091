import type { INestApplication } from '@nestjs/common';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { z } from 'zod';
import { idempotencyKey, type Operation, type ProblemCode, problemDocument, PROBLEMS } from '#protocol';
import { Game } from '#server';
import { layout } from './layout.js';

/** Turns zod schemas into JSON Schemas, and collects the named ones. */
class Schemas {
  readonly named: Record<string, unknown> = {};

  of(schema: z.ZodType, io: 'input' | 'output'): unknown {
    const json = z.toJSONSchema(z.object({ schema }), { io, unrepresentable: 'any' });
    const text = JSON.stringify(json).replaceAll('"#/$defs/', '"#/components/schemas/');
    const { properties, $defs } = JSON.parse(text) as typeof json;
    Object.assign(this.named, $defs);
    return properties?.schema;
  }
}

const json = (schema: unknown, type = 'application/json') => ({ [type]: { schema } });
const BEARER = { type: 'http', scheme: 'bearer' };
const ANY_OBJECT = { type: 'object', additionalProperties: true };

function refusals(operation: Operation, schemas: Schemas) {
  const codes = new Set<ProblemCode>(['invalid_input', 'rate_limited', 'unavailable', ...(operation.problems ?? [])]);
  if (!operation.public) codes.add('unauthenticated').add('token_expired').add('session_ended');
  if (operation.role) codes.add('forbidden').delete('token_expired');
  if (operation.method !== 'GET') codes.add('idempotency_key_reused').add('outcome_unknown');
  const content = json(schemas.of(problemDocument, 'output'), 'application/problem+json');
  const responses: Record<string, { description: string; content: unknown }> = {};
  for (const code of codes) {
    const [status, title] = operation.ownProblems?.[code] ?? PROBLEMS[code];
    (responses[status] ??= { description: '', content }).description += `- \`${code}\`: ${title}.\n`;
  }
  return { ...responses, default: { description: 'Any other refusal.', content } };
}

function describe(operation: Operation, schemas: Schemas) {
  const { name, summary, description = '', method, status = 200, input, output, verbatim, etag } = operation;
  const fields = layout(operation);
  const inBody = fields.filter(({ place }) => place === 'body').map((field) => [field.name, input.shape[field.name]]);
  const body = verbatim?.input ? ANY_OBJECT : schemas.of(z.strictObject(Object.fromEntries(inBody)), 'input');
  const parameters = fields
    .filter(({ place }) => place !== 'body')
    .map(({ label, place, required, schema }) => ({
      name: label,
      in: place,
      required,
      description: schema.description,
      schema,
    }));
  const forOperators = operation.path.startsWith('/v1/admin/');
  const access = forOperators
    ? operation.role && `Least role: ${operation.role}.`
    : `Over WebSocket: \`${name}\`. Cost: ${operation.cost ?? 1}.`;
  const key = { name: 'Idempotency-Key', in: 'header', schema: schemas.of(idempotencyKey, 'input') };
  return {
    operationId: name,
    tags: [name.split('.', forOperators ? 2 : 1).join(' ')],
    summary,
    description: `${description}\n\n${access ?? ''}`.trim(),
    security: operation.public ? [] : [{ [forOperators ? 'operator' : 'player']: [] }],
    parameters: method === 'GET' ? parameters : [...parameters, key],
    requestBody: inBody.length > 0 ? { required: true, content: json(body) } : undefined,
    responses: {
      [status]: {
        description: 'Done.',
        headers: etag && { ETag: { schema: { type: 'string' } } },
        content: json(verbatim?.output ? ANY_OBJECT : schemas.of(output, 'output')),
      },
      ...refusals(operation, schemas),
    },
  };
}

function openApiDocument({ operations, adminOperations, routes }: Game) {
  const schemas = new Schemas();
  const paths: Record<string, Record<string, unknown>> = {};
  const add = ({ path, method }: Pick<Operation, 'path' | 'method'>, entry: unknown) =>
    ((paths[path.replaceAll(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = entry);
  for (const operation of [...operations, ...adminOperations]) add(operation, describe(operation, schemas));
  for (const route of routes) {
    const parameters = Array.from(route.path.matchAll(/:(\w+)/g), ([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    }));
    add(route, {
      operationId: ['raw', route.method.toLowerCase(), ...(route.path.match(/\w+/g) ?? [])].join('.'),
      summary: route.summary,
      tags: ['raw routes'],
      security: [],
      parameters,
      requestBody: route.method === 'GET' ? undefined : { content: json(ANY_OBJECT) },
      responses: { default: { description: "The plugin's answer." } },
    });
  }
  // Generated clients get the codes as an enum: Guildhall's own, and those of this game's plugins.
  const ownCodes = [...operations, ...adminOperations].flatMap(({ ownProblems = {} }) => Object.keys(ownProblems));
  const { code } = (schemas.named.Problem as { properties: { code: object } }).properties;
  Object.assign(code, { enum: [...new Set([...Object.keys(PROBLEMS), ...ownCodes])] });
  const description = 'Sign in under **auth**, then give the access token to **Authorize**. The socket is at `/v1/ws`.';
  return {
    openapi: '3.1.0',
    info: { title: 'Guildhall', version: '1', description },
    paths,
    components: { schemas: schemas.named, securitySchemes: { player: BEARER, operator: BEARER } },
  };
}

export function mountDocs(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => openApiDocument(app.get(Game)) as OpenAPIObject, {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Guildhall API',
    swaggerOptions: { validatorUrl: null, displayOperationId: true, operationsSorter: 'alpha' },
  });
}
