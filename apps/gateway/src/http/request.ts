import type { FastifyRequest } from 'fastify';
import { CLIENT_VERSION_HEADER, clientVersion, idempotencyKey, type Operation, Problem } from '#protocol';
import type { Player } from '../auth/tokens.js';
import { isObject, parseJson } from '../input/json.js';
import { validate } from '../input/validate.js';
import { type Field, layout } from './layout.js';

function readBody({ verbatim }: Operation, bytes: Buffer | undefined): Record<string, unknown> {
  if (!bytes?.length && !verbatim?.input) return {};
  if (!bytes?.length) throw new Problem('malformed_request', 'The request needs a JSON object as its body.');
  const { text, value } = parseJson(bytes);
  if (!isObject(value)) throw new Problem('invalid_input', 'The body must be a JSON object.');
  return verbatim?.input ? { [verbatim.input]: text.trim() } : value;
}

function readField({ place, label, schema }: Field, request: FastifyRequest): unknown {
  const source = place === 'path' ? request.params : place === 'query' ? request.query : request.headers;
  const value = (source as Record<string, unknown>)[label];
  if (Array.isArray(value)) throw new Problem('invalid_input', `${label}: must be given once`);
  if (schema.type === 'boolean' && (value === 'true' || value === 'false')) return value === 'true';
  const numeric = schema.type === 'number' || schema.type === 'integer';
  return numeric && typeof value === 'string' && Number.isFinite(Number(value)) ? Number(value) : value;
}

const isInBody = ({ place }: Field) => place === 'body';

/** Gives the function that gathers an operation's input from an HTTP request. */
export function inputReader(operation: Operation): (request: FastifyRequest) => unknown {
  let fields: Field[] | undefined;
  return (request) => {
    // Laying out every route at the start would delay it.
    fields ??= layout(operation);
    const input = fields.some(isInBody) ? readBody(operation, request.body as Buffer | undefined) : {};
    for (const field of fields) {
      const value = isInBody(field) ? undefined : readField(field, request);
      if (value !== undefined) input[field.name] = value;
    }
    return input;
  };
}

export function keyOf({ headers }: FastifyRequest): string | undefined {
  const header = headers['idempotency-key'];
  return header === undefined ? undefined : validate(idempotencyKey, header, 'Idempotency-Key');
}

const versionHeader = CLIENT_VERSION_HEADER.toLowerCase();

export function withClientVersion(player: Player, { headers }: FastifyRequest): Player {
  const header = headers[versionHeader];
  return header === undefined
    ? player
    : { clientVersion: validate(clientVersion, header, CLIENT_VERSION_HEADER), ...player };
}
