import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { referencePage } from '#content';
import { STANDARD_FORMAT } from '#plugins/pack-format';
import { eventsPage } from './events-page.js';

/** The pages under docs/ that are generated from the code. */
export const PAGES = { 'content-reference.md': () => referencePage(STANDARD_FORMAT), 'events.md': eventsPage };

/** @param {string} name @param {() => string} write */
export async function generate(name, write) {
  const file = fileURLToPath(new URL(`../docs/${name}`, import.meta.url));
  return { file, text: await format(write(), { ...(await resolveConfig(file)), parser: 'markdown' }) };
}
