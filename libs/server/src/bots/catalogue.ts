/** The live release's catalogue, as bots read it. */
export type { Catalogue as BotCatalogue } from '#protocol';
