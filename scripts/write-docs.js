// Writes the pages under docs/ that are generated from the code.
import { writeFileSync } from 'node:fs';
import { generate, PAGES } from './generated-pages.js';

for (const [name, write] of Object.entries(PAGES)) {
  const { file, text } = await generate(name, write);
  writeFileSync(file, text);
}
