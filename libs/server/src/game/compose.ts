// Gives the kernel's operations what a game's plugins add to them, so that their schemas and costs tell the truth.
import { z } from 'zod';
import type { Contract } from '#contract';
import { api, catalogueEntry, catalogueWith, type Operation } from '#protocol';

function bootstrapWith(parts: readonly Operation[]): Operation {
  const { cost = 1, output } = api.bootstrap;
  const shape = Object.fromEntries(parts.map((part) => [part.name, part.output.optional()]));
  return {
    ...api.bootstrap,
    cost: parts.reduce((sum, part) => sum + (part.cost ?? 1), cost),
    costPerKiB: Math.max(0, ...parts.map(({ costPerKiB = 0 }) => costPerKiB)),
    output: output.extend({ parts: z.object(shape).describe(output.shape.parts.description!) }),
  };
}

function catalogueOf(contracts: readonly Contract[]): Operation {
  const kinds = contracts.flatMap(({ content }) => Object.entries(content));
  const added = kinds.flatMap(([kind, { schema, public: fields }]) => {
    if (!fields) return [];
    const { shape } = schema as unknown as z.ZodObject;
    const own = fields.filter((field) => !(field in catalogueEntry.shape)).map((field) => [field, shape[field]]);
    // It is optional, since a client that was generated for one game may meet another without this plugin.
    return [
      [kind, z.array(own.length > 0 ? catalogueEntry.extend(Object.fromEntries(own)) : catalogueEntry).optional()],
    ];
  });
  return { ...api.getCatalogue, output: catalogueWith(Object.fromEntries(added)) };
}

export function compose(operations: readonly Operation[], contracts: readonly Contract[]): Operation[] {
  const composed = [bootstrapWith(operations.filter(({ bootstrap }) => bootstrap)), catalogueOf(contracts)];
  return operations.map((operation) => composed.find(({ name }) => name === operation.name) ?? operation);
}
