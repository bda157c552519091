// Writes the pages under docs/ that are generated from the code.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { referencePage } from '#content';

const page = new URL('../docs/content-reference.md', import.meta.url);
writeFileSync(page, await format(referencePage(), { ...(await resolveConfig(page)), parser: 'markdown' }));
