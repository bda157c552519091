// The client's methods, and the list of pushes.
import type { OpenApiDocument, OpenApiOperation, Schema } from '#gateway/openapi';
import { memberScope, type Scope } from './names.js';
import { block, type Lines, literal, sourceFile, spaced, summary } from './syntax.js';
import type { TypeNames } from './type-names.js';

interface Call {
  name: string;
  method: string;
  path: string;
  operation: OpenApiOperation;
}

interface Parameter {
  name?: string;
  in?: string;
  'x-field'?: string;
}

const NAMESPACES = ['System', 'System.Collections.Generic', 'Newtonsoft.Json.Linq'];
const CURSOR_FIELDS = ['before', 'after'];

function outputOf({ responses, 'x-output': whole }: OpenApiOperation): Schema {
  const [, success] = Object.entries(responses).find(([status]) => status.startsWith('2'))!;
  return whole || (success.content as Record<string, { schema: Schema }>)['application/json']!.schema;
}

function descriptor({ name, method, path, operation }: Call): string {
  const headers = (operation.parameters as Parameter[])
    .filter((parameter) => parameter.in === 'header')
    .map((parameter) => `{ ${literal(parameter['x-field']!)}, ${literal(parameter.name!)} }`);
  const { 'x-verbatim': verbatim, 'x-etag': etag } = operation;
  const settings = [
    operation.security.length === 0 && 'IsPublic = true',
    operation['x-immutable'] && 'IsImmutable = true',
    operation['x-body-bytes'] && `LargestBodyBytes = ${operation['x-body-bytes']}`,
    headers.length > 0 && `Headers = { ${headers.join(', ')} }`,
    verbatim?.input && `BodyField = ${literal(verbatim.input)}`,
    verbatim?.output && `ReplyField = ${literal(verbatim.output)}`,
    verbatim?.output && etag && `ETagField = ${literal(etag)}`,
  ].filter(Boolean);
  const route = [operation.operationId, method.toUpperCase(), path].map(literal).join(', ');
  const initializer = settings.length > 0 ? ` { ${settings.join(', ')} }` : '';
  return `public static readonly Operation ${name} = new Operation(${route})${initializer};`;
}

/** The method of an operation and, if that gives a list, the method that pages through it. */
function methods({ name, operation }: Call, types: TypeNames): Lines[] {
  const { 'x-input': inputSchema, 'x-problems': problems } = operation;
  const { required = [], properties: fields = {} } = (inputSchema && types.target(inputSchema)) ?? {};
  const input = inputSchema ? [`${types.of(inputSchema)} input${required.length === 0 ? ' = null' : ''}`] : [];
  const start = `Operations.${name}, ${inputSchema ? 'input' : 'null'}`;
  const output = types.of(outputOf(operation));
  const token = 'CancellationToken cancellationToken = default(CancellationToken)';
  const options = 'CallOptions options = null';
  const call = [
    summary(`${operation.summary.replace(/\.$/, '')}.`, operation.description, `Refusals: ${problems.join(', ')}.`),
    `public Task<${output}> ${name}Async(${[...input, token, options].join(', ')}) =>`,
    `    CallAsync<${output}>(${start}, cancellationToken, options);`,
  ];
  const cursor = CURSOR_FIELDS.find((field) => field in fields);
  if (!cursor || !types.target(outputOf(operation))?.properties?.next) return [call];
  const pages = [
    summary(`Reads \`${name}Async\` a page at a time.`),
    `public Pages<${output}> ${name}Pages(${[...input, options].join(', ')}) =>`,
    `    PagesOf<${output}>(${start}, ${literal(cursor)}, options);`,
  ];
  return [call, pages];
}

export function callsFile({ paths }: OpenApiDocument, types: TypeNames, scope: Scope): string {
  const calls = Object.entries(paths)
    .flatMap(([path, byMethod]) =>
      Object.entries(byMethod).map(([method, operation]) => ({
        name: scope.claim(operation.operationId),
        method,
        path,
        operation: operation as OpenApiOperation,
      })),
    )
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return sourceFile([...NAMESPACES, 'System.Threading', 'System.Threading.Tasks'].toSorted(), [
    block('public sealed partial class GuildhallClient', spaced(calls.flatMap((call) => methods(call, types)))),
    block('internal static class Operations', calls.map(descriptor)),
  ]);
}

export function pushesFile({ 'x-pushes': pushes = {} }: OpenApiDocument, types: TypeNames): string {
  const scope = memberScope('Pushes');
  const fields = Object.entries(pushes).map(([event, { description, schema }]) => {
    const type = `Push<${types.of(schema)}>`;
    return [
      summary(description),
      `public static readonly ${type} ${scope.claim(event)} = new ${type}(${literal(event)});`,
    ];
  });
  const head = summary("The game's pushes and notices, for `GuildhallClient.On`.");
  return sourceFile(NAMESPACES, [[head, block('public static class Pushes', spaced(fields))]]);
}
