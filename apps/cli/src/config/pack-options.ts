import type { Command } from 'commander';
import type { PackFormat } from '#content';
import { configOption } from '../options.js';
import loadFormat, { findConfig, loadProject } from './load.js';

/** What a command that reads a pack finds among its options. */
export interface PackOptions {
  /** From `--content`, or else from the config. */
  content?: string | undefined;
  format?: PackFormat | undefined;
  configFile?: string | undefined;
}

/** Gives a command `--config`, and its `PackOptions`. With no config file, none of the server's code is loaded. */
export const withConfig = (command: Command): Command =>
  command.addOption(configOption()).hook('preAction', async () => {
    const options = command.opts<PackOptions & { config?: string }>();
    const configFile = findConfig(options.config);
    if (!configFile) return void (options.format = await loadFormat(undefined));
    const { content, game } = await loadProject(configFile);
    Object.assign(options, { content: options.content ?? content, format: game.packFormat, configFile });
  });

/** The same, with `--content`. */
export const withPack = (command: Command): Command =>
  withConfig(command).option('--content <dir>', "the pack (default: the config's, or else the starter pack)");
