import { z } from 'zod';
import { idempotencyKey, type Operation, type ProblemCode, PROBLEMS } from '#protocol';
import type { RawRoute } from '#server';
import { layout } from '../layout.js';
import { reference, type Schema, SCHEMA_PREFIX } from './forms.js';
import { pascalCase } from './names.js';
import type { Schemas } from './schemas.js';

const json = (schema: Schema, type = 'application/json') => ({ [type]: { schema } });
const ANY_OBJECT: Schema = { type: 'object', additionalProperties: true };
const PROBLEM = json(reference('Problem'), 'application/problem+json');

export const isForOperators = ({ path }: Operation): boolean => path.startsWith('/v1/admin/');
/** `shop.list` is in the group `shop`, and `admin.players.find` in `admin players`. */
export const tagOf = (operation: Operation): string =>
  operation.name.split('.', isForOperators(operation) ? 2 : 1).join(' ');

export const sharedParameters = (schemas: Schemas) => ({
  IdempotencyKey: {
    name: 'Idempotency-Key',
    in: 'header',
    description: 'A new one for each change, and the same one when it is retried. The change is then applied once.',
    schema: schemas.add(idempotencyKey, 'input', '', ''),
    // NSwag names the argument by this.
    'x-name': 'idempotencyKey',
  },
});

function problemsOf(operation: Operation): ProblemCode[] {
  const codes = new Set<ProblemCode>(['invalid_input', 'rate_limited', 'unavailable', ...(operation.problems ?? [])]);
  if (!operation.public) codes.add('unauthenticated').add('token_expired').add('session_ended');
  if (operation.role) codes.add('forbidden').delete('token_expired');
  if (operation.method !== 'GET') codes.add('idempotency_key_reused').add('outcome_unknown');
  return [...codes];
}

function refusals(operation: Operation) {
  const responses: Record<string, { description: string; content: unknown }> = {};
  for (const code of problemsOf(operation)) {
    const [status, title] = operation.ownProblems?.[code] ?? PROBLEMS[code];
    (responses[status] ??= { description: '', content: PROBLEM }).description += `- \`${code}\`: ${title}.\n`;
  }
  return { ...responses, default: { description: 'Any other refusal.', content: PROBLEM } };
}

/** A parameter is left out, and is never null. */
function withoutNull(schema: Schema): Schema {
  const { oneOf, type, 'x-null-differs': _, ...rest } = schema;
  return oneOf ? { ...oneOf[0], ...rest } : { type: [type].flat()[0], ...rest };
}

function describeInput(operation: Operation, schemas: Schemas) {
  const { name, input, verbatim, method } = operation;
  const fields = layout(operation);
  const add = (names: string[], suffix: string) => {
    const shape = Object.fromEntries(names.map((field) => [field, input.shape[field]]));
    return schemas.add(z.strictObject(shape), 'input', pascalCase(name) + suffix, tagOf(operation));
  };
  const whole = fields.length > 0 ? add(Object.keys(input.shape), 'Input') : undefined;
  const { properties = {} } = schemas.named.get(whole?.$ref?.slice(SCHEMA_PREFIX.length) ?? '') ?? {};
  const outside = fields.filter(({ place }) => place !== 'body');
  const parameters: object[] = outside.map(({ name: field, label, place, required }) => {
    const { description, ...schema } = withoutNull(properties[field] as Schema);
    return {
      name: label,
      in: place,
      required,
      description,
      schema,
      'x-field': field,
      ...(label !== field && { 'x-name': field }),
    };
  });
  if (method !== 'GET') parameters.push({ $ref: '#/components/parameters/IdempotencyKey' });
  const inside = fields.filter(({ place }) => place === 'body').map((field) => field.name);
  const body = () => (verbatim?.input ? ANY_OBJECT : outside.length === 0 ? whole! : add(inside, 'Body'));
  return {
    'x-input': whole,
    parameters,
    requestBody: inside.length > 0 ? { required: true, content: json(body()) } : undefined,
  };
}

export const addOutput = (operation: Operation, schemas: Schemas): Schema =>
  schemas.add(operation.output, 'output', `${pascalCase(operation.name)}Output`, tagOf(operation));

export function describeOperation(operation: Operation, output: Schema, schemas: Schemas) {
  const { name, summary, description = '', status = 200, verbatim, etag } = operation;
  const access = isForOperators(operation)
    ? operation.role && `Least role: ${operation.role}.`
    : `Over WebSocket: \`${name}\`. Cost: ${operation.cost ?? 1}.`;
  return {
    operationId: name,
    tags: [tagOf(operation)],
    summary,
    description: `${description}\n\n${access ?? ''}`.trim(),
    security: operation.public ? [] : [{ [isForOperators(operation) ? 'operator' : 'player']: [] }],
    ...describeInput(operation, schemas),
    responses: {
      [status]: {
        description: 'Done.',
        headers: etag && { ETag: { schema: { type: 'string' } } },
        content: json(verbatim?.output ? ANY_OBJECT : output),
      },
      ...refusals(operation),
    },
    'x-problems': problemsOf(operation),
    'x-immutable': operation.immutable,
    'x-etag': etag,
    'x-body-bytes': operation.bodyBytes,
    'x-verbatim': verbatim,
    'x-output': verbatim?.output && output,
  };
}

export const describeRawRoute = ({ method, path, summary }: RawRoute<never>) => ({
  operationId: ['raw', method.toLowerCase(), ...(path.match(/\w+/g) ?? [])].join('.'),
  summary,
  tags: ['raw routes'],
  security: [],
  parameters: Array.from(path.matchAll(/:(\w+)/g), ([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  })),
  requestBody: method === 'GET' ? undefined : { content: json(ANY_OBJECT) },
  responses: { default: { description: "The plugin's answer." } },
});
