// Prisma's schema engine, in its WebAssembly build: the native one is a download from outside the npm registry.
import { readFileSync } from 'node:fs';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { createRequire } from 'node:module';

const glue = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm/schema_engine_bg');
const { instance } = await WebAssembly.instantiate(readFileSync(glue.replace(/js$/, 'wasm')), {
  './schema_engine_bg.js': bindings,
});
bindings.__wbg_set_wasm(instance.exports);
/** @type {() => void} */ (instance.exports.__wbindgen_start)();

/** @param {string | undefined} content @returns {import('@prisma/schema-engine-wasm').DiffTarget} */
const target = (content) =>
  content === undefined ? { tag: 'empty' } : { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content }] };

/**
 * The SQL that leads from one schema to another, or undefined when there is nothing to do.
 * @param {string} url Any PostgreSQL; the engine asks for its version and changes nothing.
 * @param {string | undefined} from
 * @param {string} to
 */
export async function diffSchemas(url, from, to) {
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg({ connectionString: url, allowExitOnIdle: true }));
  const engine = await bindings.SchemaEngine.new({ datamodels: [['schema.prisma', to]] }, () => {}, adapter);
  const filters = { externalTables: [], externalEnums: [] };
  const { exitCode, stdout } = await engine.diff({
    from: target(from),
    to: target(to),
    script: true,
    exitCode: true,
    filters,
  });
  return exitCode === 0 ? undefined : `${stdout?.trim()}\n`;
}
