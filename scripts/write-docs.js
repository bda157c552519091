// Writes what is generated from the code and committed: some pages under docs/, and the C# SDK's types and calls.
import { writeFileSync } from 'node:fs';
import { projectOf } from '#cli';
import { CSHARP_SDK, writeCsharpPackage } from '#cli/csharp';
import { generate, PAGES } from './generated-pages.js';

for (const [name, write] of Object.entries(PAGES)) {
  const { file, text } = await generate(name, write);
  writeFileSync(file, text);
}

writeCsharpPackage((await projectOf({})).game, CSHARP_SDK);
