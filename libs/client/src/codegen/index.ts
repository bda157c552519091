// `#client/codegen`: writes a game's operations out as plain data and plain types, which need no zod.
import { z } from 'zod';
import { standardRoutes } from '#client/routes';
import type { Contract } from '#contract';
import { DistinctIds, kernelNotices, kernelPushes, type Operation } from '#protocol';
import { routeOf } from '../routes/route.js';
import { comment, type Printing, printType, type Schema } from './print-type.js';

/** What is read of a `Game`. */
export interface GameDefinition {
  readonly operations: readonly Operation[];
  readonly plugins: readonly { readonly contract: Contract }[];
}

/** The schemas for which the client has types of its own, since its replays take them. */
const IMPORTED: Record<string, string> = { EventLog: 'sdk.EventLog', BattleEvent: 'sdk.LiveEvent' };

/** Converts schemas together, so that each one with an `id` is declared once. `taken` holds the names that are in use. */
function convert(schemas: readonly z.ZodType[], io: Printing['io'], taken: Set<string>) {
  const options = { io, unrepresentable: 'any', metadata: new DistinctIds() } as const;
  const { prefixItems, $defs = {} } = z.toJSONSchema(z.tuple(schemas as [z.ZodType]), options);
  const names = new Map<string, string>();
  const printing: Printing = {
    io,
    nameOf(key) {
      if (Object.hasOwn(IMPORTED, key)) return IMPORTED[key]!;
      if (names.has(key)) return names.get(key)!;
      let name = `${key[0]!.toUpperCase()}${key.slice(1)}${io === 'input' ? 'Input' : ''}`.replaceAll(/^\d|\W/g, '_');
      while (taken.has(name)) name += '_';
      taken.add(name);
      names.set(key, name);
      return name;
    },
  };
  return {
    schemas: prefixItems as Schema[],
    print: (schema: Schema, indent: string) => printType(schema, printing, indent),
    /** Of the names that have been printed. Printing one adds those that it uses. */
    *declarations() {
      for (const [key, name] of names) {
        yield `${comment($defs[key]!.description, '')}export type ${name} = ${printType($defs[key]!, printing)};\n`;
      }
    },
  };
}

/** Declares `GameApi`. The text must follow an import of the client's types as `sdk`. */
export function printTypes({ operations, plugins }: GameDefinition): string {
  const maps = [kernelPushes, kernelNotices, ...plugins.map(({ contract }) => contract.pushes)];
  const pushes = maps.flatMap(Object.entries<z.ZodType>);
  const taken = new Set(['GameApi', 'Array']);
  const outputs = convert(
    [...operations.map(({ output }) => output), ...pushes.map(([, data]) => data)],
    'output',
    taken,
  );
  const inputs = convert(
    operations.map(({ input }) => input),
    'input',
    taken,
  );
  const operationLines = operations.map(
    ({ name, summary }, index) => `${comment(summary, '    ')}    ${JSON.stringify(name)}: {
      input: ${inputs.print(inputs.schemas[index]!, '      ')};
      output: ${outputs.print(outputs.schemas[index]!, '      ')};
    };`,
  );
  const pushLines = pushes.map(([event, { description }], index) => {
    const type = outputs.print(outputs.schemas[operations.length + index]!, '    ');
    return `${comment(description, '    ')}    ${JSON.stringify(event)}: ${type};`;
  });
  const codes = new Set(operations.flatMap(({ ownProblems = {} }) => Object.keys(ownProblems)));
  const api = `export interface GameApi {
  operations: {
${operationLines.join('\n')}
  };
  pushes: {
${pushLines.join('\n')}
  };
  codes: ${Array.from(codes, (code) => JSON.stringify(code)).join(' | ') || 'never'};
}
`;
  return [api, ...outputs.declarations(), ...inputs.declarations()].join('\n');
}

export const GENERATED_NOTE = '// Written by `guildhall sdk typescript`. Run it again when a contract changes.';

/** A module that exports `contract`, for a client's `contracts`. `from` is the package that the client is imported from. */
export function printContract(game: GameDefinition, from: string): string {
  // They are compared whole, since a plugin that replaces a standard one may give an op's name another route.
  const standard = new Set(standardRoutes.map((route) => JSON.stringify(route)));
  const own = game.operations
    .map((operation) => JSON.stringify(routeOf(operation)))
    .filter((route) => !standard.has(route));
  return `${GENERATED_NOTE}
import type * as sdk from '${from}';

export const contract: sdk.GeneratedContract<GameApi> = {
  routes: [
${own.map((route) => `    ${route},\n`).join('')}  ],
};

${printTypes(game)}`;
}
