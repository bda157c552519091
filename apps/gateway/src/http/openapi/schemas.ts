import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { DistinctIds } from '#protocol';
import { Conversion, SOURCE } from './conversion.js';
import { type Schema, SCHEMA_PREFIX } from './forms.js';
import { pascalCase } from './names.js';

/** The document's `components.schemas`, in which every object and every enum has a name. */
export class Schemas {
  readonly named = new Map<string, Schema>();
  /** The first name of each zod object and each set of enum values, which later uses share. */
  readonly firstNames = new Map<string, string>();
  private readonly sourceIds = new Map<object, number>();

  /** `name` is for the schema itself, if it has no `id`. `owner` is the group of operations that it belongs to. */
  add(schema: z.ZodType, io: 'input' | 'output', name: string, owner: string): Schema {
    const { properties, $defs = {} } = z.toJSONSchema(z.object({ schema }), {
      io,
      unrepresentable: 'any',
      metadata: new DistinctIds(),
      override: ({ zodSchema: { _zod }, jsonSchema }) => {
        if (_zod.def.type !== 'object') return;
        if (!this.sourceIds.has(_zod.def)) this.sourceIds.set(_zod.def, this.sourceIds.size);
        jsonSchema[SOURCE] = this.sourceIds.get(_zod.def);
        // A reply may gain fields.
        if (!_zod.def.catchall) delete jsonSchema.additionalProperties;
      },
    });
    return new Conversion(this, $defs, pascalCase(owner), io === 'input').root(properties!.schema as Schema, name);
  }

  /** Takes the name for this shape, unless another shape has it. */
  claim(name: string, shape: Schema): boolean {
    if (!this.named.has(name)) this.named.set(name, shape);
    return isDeepStrictEqual({ ...this.named.get(name), description: '' }, { ...shape, description: '' });
  }

  /** The named schemas that these parts of a document use, however indirectly. */
  usedBy(...parts: unknown[]): Record<string, Schema> {
    const used = new Map<string, Schema>();
    const pattern = new RegExp(`"${SCHEMA_PREFIX}(\\w+)"`, 'g');
    for (const part of parts) {
      for (const [, name] of JSON.stringify(part).matchAll(pattern)) {
        if (used.has(name!)) continue;
        used.set(name!, this.named.get(name!)!);
        parts.push(used.get(name!));
      }
    }
    return Object.fromEntries([...used].sort(([a], [b]) => (a < b ? -1 : 1)));
  }
}
