// The two replies to which plugins add, as types for a union of contracts.
import type { z } from 'zod';
import type { Catalogue, CatalogueEntry } from '../catalogue/index.js';
import type { listEncounters } from '../operations/battles.js';
import type { bootstrap } from '../operations/game.js';

type KindsOf<C> = C extends { readonly content: infer Kinds }
  ? { [Name in keyof Kinds]: Kinds[Name] & { name: Name } }[keyof Kinds]
  : never;

type PublicEntry<Kind> = Kind extends { schema: infer Schema; public: readonly (infer Field)[] }
  ? CatalogueEntry & Pick<z.output<Schema>, Exclude<Field, keyof CatalogueEntry> & keyof z.output<Schema>>
  : never;

/** A plugin's kinds are optional, since a game may leave the plugin out. */
export type CatalogueOf<C> = Catalogue & {
  kinds: {
    [
      Kind in KindsOf<C> as Kind extends { public: readonly unknown[]; name: infer Name extends string } ? Name : never
    ]?: PublicEntry<Kind>[];
  };
};

type OperationsOf<C> = C extends { readonly operations: infer All } ? All[keyof All] : never;
type Part<C> = Extract<
  OperationsOf<C> | typeof listEncounters,
  { name: string; output: z.ZodType; bootstrap?: true | undefined }
>;
type IsPart<O> = 'bootstrap' extends keyof O ? (true extends O['bootstrap'] ? true : false) : false;

export type BootstrapOf<C> = Omit<z.output<typeof bootstrap.output>, 'parts'> & {
  parts: { [O in Part<C> as IsPart<O> extends true ? O['name'] : never]?: z.output<O['output']> };
};
