import { z } from 'zod';

/**
 * The `metadata` for one `z.toJSONSchema`. Two plugins may give their schemas the same `id`, which zod would refuse, so
 * the second gets `ID_2`.
 */
export class DistinctIds extends z.core.$ZodRegistry<z.GlobalMeta> {
  private readonly owners = new Map<string, z.core.$ZodType[]>();

  override get<Schema extends z.core.$ZodType>(schema: Schema) {
    const meta = z.globalRegistry.get(schema);
    if (!meta?.id) return meta;
    const owners = this.owners.get(meta.id) ?? [];
    if (!owners.includes(schema)) this.owners.set(meta.id, [...owners, schema]);
    const place = this.owners.get(meta.id)!.indexOf(schema);
    return place === 0 ? meta : { ...meta, id: `${meta.id}_${place + 1}` };
  }
}
