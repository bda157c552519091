import { Game, standardPlugins } from '#plugins';

/** What a server runs when it has no config. */
export const standardGame = new Game(standardPlugins);
