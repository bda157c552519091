import type { Arguments, Guildhall, OperationName, Output } from '#client';
import type { Contract } from '#contract';

type Head<Name> = Name extends `${infer First}.${string}` ? First : never;
type Tail<Name, First extends string> = Name extends `${First}.${infer Rest}` ? Rest : never;

type Method<C, Name> =
  Name extends OperationName<C> ? (...input: Arguments<Name, C>) => Promise<Output<Name, C>> : never;

type Methods<C, Names extends string, Prefix extends string = ''> = {
  readonly [Name in Exclude<Names, `${string}.${string}`>]: Method<C, `${Prefix}${Name}`>;
} & { readonly [First in Head<Names>]: Methods<C, Tail<Names, First>, `${Prefix}${First}.`> };

/** A signed-in client, on which each op is also a method: `player.well.toss(…)` is `player.call('well.toss', …)`. */
export type Player<C extends Contract = never> = Guildhall<C> & { readonly guildId: string } & Methods<
    C,
    OperationName<C>
  >;

export function withMethods<C extends Contract>(client: Guildhall<C>, names: readonly string[]): Player<C> {
  const leadsToOp = (path: string) => names.some((name) => name === path || name.startsWith(`${path}.`));
  const method = (
    path: string,
    run = (...input: unknown[]) => (client.call as (...all: unknown[]) => unknown)(path, ...input),
  ): object =>
    new Proxy(run, {
      get: (target, key) =>
        leadsToOp(`${path}.${String(key)}`) ? method(`${path}.${String(key)}`) : Reflect.get(target, key),
    });
  return new Proxy(client, {
    get(target, key) {
      const member: unknown = Reflect.get(target, key);
      const bound = typeof member === 'function' && key !== 'constructor' ? member.bind(target) : undefined;
      // A plugin may share its name with one of the client's own methods, which then stays callable.
      return leadsToOp(String(key)) ? method(String(key), bound) : (bound ?? member);
    },
  }) as Player<C>;
}
