// Writes the client's standard routes out as data. Bundlers for browsers take that file as `#client/routes`.
import { writeFileSync } from 'node:fs';
import { standardRoutes } from '#client/routes';

const file = new URL('../../libs/client/dist/routes/table.js', import.meta.url);
writeFileSync(file, `export const standardRoutes = ${JSON.stringify(standardRoutes)};\n`);
