import type { Plugin } from './plugin.js';

export interface Config<Plugins extends readonly Plugin[] = readonly Plugin[]> {
  /** The pack's folder, relative to the config file. It means what `--content` does, which overrides it. */
  readonly content?: string;
  /** Every plugin of the game, in the order in which their listeners and guards run. By default the standard ones. */
  readonly plugins?: Plugins;
}

/** For the default export of `guildhall.config.ts`. */
export const defineConfig = <const Plugins extends readonly Plugin[]>(config: Config<Plugins>): Config<Plugins> =>
  config;
