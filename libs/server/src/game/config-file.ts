import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import type { Config } from '../config.js';

const ENTRY_POINTS = ['guildhall/contract', 'guildhall/server', 'guildhall/sim'];

const config = z.strictObject({ content: z.string().min(1).optional(), plugins: z.array(z.unknown()).optional() });

/** Runs a config file, in TypeScript or JavaScript, and gives its default export. */
export async function importConfig(file: string): Promise<Config> {
  if (!existsSync(file)) throw new Error(`There is no config file ${file}.`);
  const { createJiti } = await import('jiti');
  // The config must import this same copy of Guildhall. A `Problem` from another copy would fail `instanceof`, and be
  // answered with 500.
  const alias = Object.fromEntries(ENTRY_POINTS.map((entry) => [entry, fileURLToPath(import.meta.resolve(entry))]));
  const exported = await createJiti(file, { alias, interopDefault: false })
    .import<{ default?: Config }>(file)
    .catch((cause: Error) => {
      const place = cause.stack?.split('\n').find((line) => /^\s+at /.test(line) && !line.includes('node_modules'));
      throw new Error(`${file} could not be loaded: ${cause.message.trim()}${place ? `\n${place}` : ''}`, { cause });
    });
  if (exported.default === undefined) throw new Error(`${file} must end with "export default defineConfig({ … })".`);
  const { error } = config.safeParse(exported.default);
  if (error) throw new Error(`The config in ${file} is not valid:\n${z.prettifyError(error)}`);
  return exported.default;
}
