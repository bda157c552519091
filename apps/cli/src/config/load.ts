import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { PackFormat } from '#content';
import type { Config, FormatSource, Game } from '#server';

const NAMES = ['guildhall.config.ts', 'guildhall.config.js', 'guildhall.config.mjs'];

export interface Project {
  /** The pack's folder, if the config names one. */
  readonly content: string | undefined;
  readonly game: Game;
}

/** The named config file, or else the one in the working directory, if there is any. */
export function findConfig(named: string | undefined): string | undefined {
  const [found, other] = named === undefined ? NAMES.filter((name) => existsSync(name)) : [named];
  if (other) throw new Error(`There are both ${found} and ${other}. Keep one, or choose with --config.`);
  return found === undefined ? undefined : resolve(found);
}

/** Without a config file, the game is the standard one. */
export async function loadProject(named: string | undefined): Promise<Project> {
  const file = findConfig(named);
  return projectOf(file ? await (await import('#server')).importConfig(file) : {}, file);
}

/** The paths of a config that has no file are relative to the working directory. */
export async function projectOf({ content, plugins }: Config, file?: string): Promise<Project> {
  const { Game, standardContracts, standardPlugins } = await import('#plugins');
  const canBeLoaded = file !== undefined || plugins === undefined;
  return {
    content: content && resolve(file ? dirname(file) : '', content),
    game: new Game(plugins ?? standardPlugins, standardContracts, canBeLoaded ? formatSourceOf(file) : undefined),
  };
}

export const formatSourceOf = (configFile: string | undefined): FormatSource => ({
  loader: import.meta.url,
  configFile,
});

/** The pack format of a config file's game. Without a file, none of the server's code is loaded. */
export default async function loadFormat(configFile: string | undefined): Promise<PackFormat> {
  return configFile
    ? (await loadProject(configFile)).game.packFormat
    : (await import('#plugins/pack-format')).STANDARD_FORMAT;
}
