// The API's description, made from a game's definitions. It needs no running server.
import { z } from 'zod';
import { api, kernelNotices, kernelPushes, type Operation, problemDocument, PROBLEMS } from '#protocol';
import type { Game } from '#server';
import { pascalCase } from './names.js';
import { addOutput, describeOperation, describeRawRoute, sharedParameters, tagOf } from './operation.js';
import { Schemas } from './schemas.js';

export { type Schema, SCHEMA_PREFIX } from './forms.js';
export { pascalCase } from './names.js';

export type ApiPart = 'players' | 'operators' | 'all';
export type OpenApiDocument = ReturnType<typeof openApiDocument>;
export type OpenApiOperation = ReturnType<typeof describeOperation>;

const BEARER = { type: 'http', scheme: 'bearer' };
const PLAYERS = 'Sign in under **auth**, then give the access token to **Authorize**. The socket is at `/v1/ws`.';
const OPERATORS = "Operators' routes take the token of **admin auth**, or an API key.";
const PARTS = {
  players: { title: 'Guildhall for players', description: PLAYERS, schemes: { player: BEARER } },
  operators: { title: 'Guildhall for operators', description: OPERATORS, schemes: { operator: BEARER } },
  all: { title: 'Guildhall', description: `${PLAYERS} ${OPERATORS}`, schemes: { player: BEARER, operator: BEARER } },
};

/** Outputs take their names first, so that where one shape differs as an input, the input gets the longer name. */
function describeAll(operations: readonly Operation[], schemas: Schemas) {
  // This one holds the replies of others, which must have their own names before it.
  const isLast = ({ name }: Operation) => Number(name === api.bootstrap.name);
  const outputs = new Map(
    operations.toSorted((a, b) => isLast(a) - isLast(b)).map((one) => [one, addOutput(one, schemas)]),
  );
  return operations.map((one) => [one, describeOperation(one, outputs.get(one)!, schemas)] as const);
}

function describePushes({ plugins }: Game, schemas: Schemas) {
  const all = [kernelPushes, kernelNotices, ...plugins.map(({ contract }) => contract.pushes)];
  const pushes = all.flatMap(Object.entries<z.ZodType>).map(([event, data]) => {
    const { description, ...schema } = schemas.add(data, 'output', `${pascalCase(event)}Push`, event.split('.')[0]!);
    return [event, { description, schema }] as const;
  });
  return Object.fromEntries(pushes);
}

/** A problem's `code` is plain text, so that a client outlives new codes. This enum has the known ones. */
function problemCodes({ operations, adminOperations }: Game) {
  const own = [...operations, ...adminOperations].flatMap(({ ownProblems = {} }) => Object.keys(ownProblems));
  return z.enum([...new Set([...Object.keys(PROBLEMS), ...own])]).meta({ id: 'ProblemCode' });
}

/** A schema has the same name in each part, and operators' routes never change the names that players' have. */
export function openApiDocument(game: Game, part: ApiPart = 'all') {
  const schemas = new Schemas();
  const problems = [problemDocument, problemCodes(game)].map((schema) => schemas.add(schema, 'output', '', ''));
  const forPlayers = describeAll(game.operations, schemas);
  const allPushes = describePushes(game, schemas);
  const pushes = part === 'operators' ? undefined : allPushes;
  const described = [
    ...(part === 'operators' ? [] : forPlayers),
    ...(part === 'players' ? [] : describeAll(game.adminOperations, schemas)),
  ];
  const raw = part === 'all' ? game.routes.map((route) => [route, describeRawRoute(route)] as const) : [];
  const paths: Record<string, Record<string, OpenApiOperation | ReturnType<typeof describeRawRoute>>> = {};
  for (const [{ path, method }, entry] of [...described, ...raw]) {
    (paths[path.replaceAll(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = entry;
  }
  const { title, description, schemes } = PARTS[part];
  const tags = new Set([...described.map(([operation]) => tagOf(operation)), ...raw.flatMap(([, { tags }]) => tags)]);
  return {
    openapi: '3.1.0',
    info: { title, version: '1', description },
    tags: Array.from(tags, (name) => ({ name })),
    paths,
    'x-pushes': pushes,
    components: {
      parameters: sharedParameters(schemas),
      schemas: schemas.usedBy(problems, paths, pushes ?? {}),
      securitySchemes: schemes,
    },
  };
}
