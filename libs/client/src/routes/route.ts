import { Problem } from '#protocol/wire';

/** All that a client must know of an operation in order to send it. It is plain data, with no schema. */
export interface Route {
  readonly name: string;
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly path: string;
  readonly public?: boolean | undefined;
  readonly immutable?: boolean | undefined;
  readonly headers?: Readonly<Record<string, string>> | undefined;
  readonly etag?: string | undefined;
  readonly verbatim?: { readonly input?: string | undefined; readonly output?: string | undefined } | undefined;
  /** It is a long poll: the server may delay its reply by up to `wait` seconds. */
  readonly waits?: boolean | undefined;
  /** The next page is asked for with `before`, and not with `after`. */
  readonly pagesBack?: boolean | undefined;
  /** The input's fields that belong to the output too, where REST's body is one field of the output alone. */
  readonly echoed?: readonly string[] | undefined;
}

/** What a client reads of an operation in a plugin's contract. */
export interface DefinedOperation extends Route {
  readonly input: { readonly shape: object };
  readonly output: object;
  readonly role?: string | undefined;
  readonly unfinished?: unknown;
}

/** A plugin's contract itself, or the one without schemas that `guildhall sdk typescript` writes. */
export type ClientContract = { readonly operations: Readonly<Record<string, DefinedOperation>> } | GeneratedContract;

export interface GeneratedContract<Api = unknown> {
  readonly routes: readonly Route[];
  /** Only a type: it is never set. */
  readonly api?: Api;
}

export function routeOf(operation: DefinedOperation): Route {
  const { name, method, path, immutable, headers, etag, verbatim, input, output, unfinished } = operation;
  const isInOutput = (field: string) => field in (output as DefinedOperation['input']).shape;
  return {
    name,
    method,
    path,
    public: operation.public,
    immutable,
    headers,
    etag,
    verbatim,
    waits: unfinished ? true : undefined,
    pagesBack: 'before' in input.shape || undefined,
    echoed: verbatim?.output ? Object.keys(input.shape).filter(isInOutput) : undefined,
  };
}

/** The routes of a contract's operations for players. */
export const routesOf = (contract: ClientContract): readonly Route[] =>
  'routes' in contract
    ? contract.routes
    : Object.values(contract.operations)
        .filter(({ role }) => !role)
        .map(routeOf);

export function routeFinder(routes: readonly Route[]): (name: string) => Route {
  const byName = new Map(routes.map((route) => [route.name, route]));
  return (name) => {
    const route = byName.get(name);
    if (!route)
      throw new Problem('not_found', `There is no op "${name}". A plugin's ops need its contract in "contracts".`);
    return route;
  };
}
