// This file loads none of the server, so that a command which only reads a pack starts quickly.
import { z } from 'zod';
import { kernelSettings, PACK_FORMAT, type PackFormat, withCustom } from '#content';
import { type Contract, kernelEvents } from '#contract';
import type { Plugin } from '../plugin.js';

const sharesKey = (a: object, b: object) => Object.keys(a).some((key) => key in b);
const foldersOf = ({ content }: Contract) =>
  Object.fromEntries(Object.values(content).map(({ folder }) => [folder, 1]));

/** Whether one plugin takes the place of another in a pack. */
const replaces = (own: Contract, other: Contract) =>
  own.name === other.name || sharesKey(own.content, other.content) || sharesKey(foldersOf(own), foldersOf(other));

/**
 * What a pack may hold in a game with these plugins. It may also hold the content of the `optional` contracts, and name
 * their facts and events, so that leaving out a standard plugin takes no edit of the pack.
 */
export function packFormatOf(
  plugins: readonly Pick<Plugin, 'contract' | 'mechanics'>[],
  optional: readonly Contract[] = [],
): PackFormat {
  const present = plugins.map(({ contract }) => contract);
  const absent = optional.filter((contract) => !present.some((own) => replaces(own, contract)));
  const all = [...absent, ...present];
  const kinds = [
    ...present.flatMap(({ content }) => Object.entries(content)),
    ...absent.flatMap(({ name, content }) =>
      Object.entries(content).map(([kind, definition]) => [kind, { ...definition, absentPlugin: name }] as const),
    ),
  ];
  const sections = all.flatMap(({ name, settings }) => (settings ? [[name, z.prefault(settings, {})] as const] : []));
  const events = [kernelEvents, ...all.map((contract) => contract.events)].flatMap(Object.entries<z.ZodType>);
  return {
    ...PACK_FORMAT,
    kinds: {
      ...PACK_FORMAT.kinds,
      ...Object.fromEntries(kinds.map(([kind, one]) => [kind, { ...one, schema: withCustom(one.schema) }])),
    },
    settings: kernelSettings.extend(Object.fromEntries(sections)) as unknown as PackFormat['settings'],
    sharedSettings: all.filter(({ sharedSettings }) => sharedSettings).map(({ name }) => name),
    facts: Object.assign({ ...PACK_FORMAT.facts }, ...all.map(({ facts }) => facts)) as PackFormat['facts'],
    events: Object.fromEntries(events.filter(([, schema]) => !schema.meta()?.forObservers)),
    mechanics: plugins.flatMap((plugin) => plugin.mechanics ?? []),
  };
}
