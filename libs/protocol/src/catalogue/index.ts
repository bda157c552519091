import { z } from 'zod';
import { catalogueKinds } from './kinds.js';
import { catalogueSettings } from './settings.js';

export { catalogueKinds, catalogueSettings };
export { type CatalogueEntry, catalogueEntry, modifier, tooltip } from './values.js';

/** `added` holds the public kinds of a game's plugins. */
export const catalogueWith = <Added extends z.ZodRawShape>(added: Added) =>
  z.object({ hash: z.string(), settings: catalogueSettings, kinds: catalogueKinds.extend(added) });

export type Catalogue = z.output<ReturnType<typeof catalogueWith<Record<never, never>>>>;
