// The routes as /openapi.json describes them, and the two ways to send one.
import { request } from '../client.js';
import { toJson } from './junk.js';

export async function readRoutes(deployment) {
  const { paths, components } = (await request(deployment, 'GET', '/openapi.json')).body;
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    // A raw route has no schema to walk, and checks its caller itself.
    Object.entries(methods)
      .filter(([, { tags }]) => !tags.includes('raw routes'))
      .map(([method, { operationId: op, security, parameters, requestBody, ...more }]) => {
        const outside = parameters
          .filter((each) => each['x-field'])
          .map((each) => ({ ...each, field: each['x-field'] }));
        const body = requestBody && { verbatim: more['x-verbatim']?.input };
        const input = more['x-input'] ?? { type: 'object', properties: {} };
        const caller = Object.keys(security[0] ?? {})[0];
        return { op, method: method.toUpperCase(), path, caller, outside, body, input };
      }),
  );
  return { routes, schemas: components.schemas };
}

const asText = (value) => (typeof value === 'string' ? value : toJson(value)).toWellFormed();

export async function overRest(deployment, { method, path, outside, body }, input, token, key?) {
  const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(key && { 'idempotency-key': key }) };
  const rest = { ...input };
  const query = new URLSearchParams();
  for (const { in: place, name, field } of outside) {
    const value = rest[field];
    delete rest[field];
    // A URL would drop an empty or dotted segment, and so name another route.
    if (place === 'path')
      path = path.replace(`{${name}}`, encodeURIComponent(asText(value ?? null).replace(/^\.{0,2}$/, ' ')));
    else if (value === undefined) continue;
    else if (place === 'header') headers[name] = asText(value).replaceAll(/[^ -~]/g, 'é');
    else for (const each of Array.isArray(value) ? value : [value]) query.append(name, asText(each));
  }
  const sent = body && toJson(body.verbatim ? (rest[body.verbatim] ?? null) : rest);
  const response = await request(deployment, method, `${path}?${query.toString()}`, sent, headers);
  if (response.status === 200 && response.headers.get('content-type').startsWith('text/csv')) return { csv: true };
  return response.status < 300 ? { data: response.body } : { error: { ...response.body, status: response.status } };
}

let lastId = 0;

export function overSocket(socket, { op }, data, idempotencyKey?) {
  const id = `walk ${++lastId}`;
  return Promise.race([
    socket.raw(id, toJson({ id, op, data, idempotencyKey })),
    socket.closed.then((code) => ({
      error: code === 4401 ? { status: 401, code: 'session_ended' } : { closed: code },
    })),
  ]);
}
