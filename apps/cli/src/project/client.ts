// Makes the game of /play a part of a new project. The template's `client` folder already holds its build settings.
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { readWith, writeText } from '../files.js';

/** What the game is built with. The project gets the versions that Guildhall itself is tested with. */
const PACKAGES = [
  '@fontsource-variable/nunito',
  '@fontsource/cinzel',
  '@tanstack/react-query',
  '@types/react',
  '@types/react-dom',
  'react',
  'react-dom',
  'vite',
  'wouter',
];

interface Manifest {
  readonly scripts: Record<string, string>;
  readonly devDependencies: Record<string, string>;
}

const readJson = <Value>(file: string) => readWith(file, (text) => JSON.parse(text) as Value);

function editJson<Value>(file: string, edit: (value: Value) => object): void {
  writeText(file, `${JSON.stringify(edit(readJson<Value>(file)), null, 2)}\n`);
}

export function addClient(project: string, guildhall: string): void {
  for (const entry of ['index.html', 'src']) {
    cpSync(join(guildhall, 'apps/play', entry), join(project, 'client', entry), { recursive: true });
  }
  const versions = readJson<Manifest>(join(guildhall, 'package.json')).devDependencies;
  editJson<Manifest>(join(project, 'package.json'), (manifest) => ({
    ...manifest,
    imports: { '#client': 'guildhall/client', '#render': 'guildhall/render' },
    scripts: {
      ...manifest.scripts,
      typecheck: 'tsc && tsc --project client',
      client: 'vite client',
      'client:build': 'vite build client',
    },
    devDependencies: {
      ...manifest.devDependencies,
      ...Object.fromEntries(PACKAGES.map((name) => [name, versions[name]])),
    },
  }));
  editJson<object>(join(project, 'tsconfig.json'), (config) => ({ ...config, exclude: ['client', 'node_modules'] }));
  appendFileSync(join(project, '.gitignore'), 'client/dist\n');
}
