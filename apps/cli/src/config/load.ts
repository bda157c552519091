import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Config, Game } from '#server';

const NAMES = ['guildhall.config.ts', 'guildhall.config.js', 'guildhall.config.mjs'];

export interface Project {
  /** The config file, if there is one. */
  readonly file: string | undefined;
  /** The pack's folder, if the config names one. */
  readonly content: string | undefined;
  readonly game: Game;
}

async function importConfig(file: string): Promise<Config> {
  if (!existsSync(file)) throw new Error(`There is no config file ${file}.`);
  const { createJiti } = await import('jiti');
  // The config must get this very Guildhall: another copy's `Problem` would be taken for a fault.
  const entries = ['contract', 'server'].map((entry) => `guildhall/${entry}`);
  const alias = Object.fromEntries(entries.map((entry) => [entry, fileURLToPath(import.meta.resolve(entry))]));
  return createJiti(file, { alias }).import<Config>(file, { default: true });
}

/** Reads the named config file, or else the one in the working directory. Without any, the game is the standard one. */
export async function loadProject(named: string | undefined): Promise<Project> {
  const found = named ?? NAMES.find((name) => existsSync(name));
  const file = found && resolve(found);
  return projectOf(file ? await importConfig(file) : {}, file);
}

/** The paths of a config that has no file are relative to the working directory. */
export async function projectOf({ content, plugins }: Config, file?: string): Promise<Project> {
  return {
    file,
    content: content && resolve(file ? dirname(file) : '', content),
    game: new Game(plugins ?? (await import('#plugins')).standardPlugins),
  };
}
