import { CORE_ATTRIBUTES } from '../core-attributes.js';
import { BATTLE_FACTS, CHANNEL_FACTS, HIT_FACTS, UNIT_FACTS, UNIT_FUNCTIONS } from '../formula-names.js';
import { battleFile } from '../schema/battle-file.js';
import { scenario, SCENARIOS_FOLDER } from '../schema/scenarios.js';
import { TRIGGERS } from '../schema/triggers.js';
import { PACK_FORMAT } from '../stored/stored-pack.js';
import { jsonSchemaOf } from './json-schema.js';
import { code, link, table } from './markdown.js';
import { describeSchemas } from './sections.js';

const glossary = (meanings: Record<string, string>) =>
  table(
    ['Name', 'Meaning'],
    Object.entries(meanings).map(([name, meaning]) => [code(name), meaning]),
  );

function coreAttributes(): string {
  const attributes: Record<string, { default: number; min?: number; max?: number; description: string }> =
    CORE_ATTRIBUTES;
  const rows = Object.entries(attributes).map(([id, core]) => [
    code(id),
    ...[core.default, core.min, core.max].map((value) => String(value ?? '')),
    core.description,
  ]);
  return table(['Id', 'Default', 'Min', 'Max', 'Meaning'], rows);
}

/** The text of docs/content-reference.md. */
export function referencePage({ kinds, settings, facts } = PACK_FORMAT): string {
  const schemas = [
    { title: 'pack.yaml', about: "The pack's settings.", root: jsonSchemaOf(settings) },
    ...Object.values(kinds).map(({ folder, description = '', schema }) => ({
      title: folder,
      about: description,
      root: jsonSchemaOf(schema),
    })),
    { title: 'battle', about: 'The file that `guildhall battle` runs.', root: jsonSchemaOf(battleFile) },
    {
      title: SCENARIOS_FOLDER,
      about: 'A battle, with what must come of it. `guildhall content test` runs it.',
      root: jsonSchemaOf(scenario),
    },
  ];
  const headings = [
    ...schemas.map(({ title }) => title),
    'Core attributes',
    'Triggers',
    'Names in formulas',
    'Names in conditions',
  ];
  const blocks = [
    '# Content reference',
    'Every field of a [content pack](content.md), by folder. `npm run docs` generates this page from the definitions.',
    headings.map((heading) => link(heading, heading)).join(' · '),
    ...describeSchemas(schemas),
    '## Core attributes',
    'Every pack has these, and may redefine any of their fields.',
    coreAttributes(),
    '## Triggers',
    glossary(TRIGGERS),
    '## Names in formulas',
    'A [formula](formulas.md) reads a unit as `self.NAME`, `self_NAME` or `context.Self.NAME`, and `target` likewise. Abilities, effects and AI profiles also have `other`. `NAME` is the id of an attribute or a pool, `has.TAG`, or one of these:',
    glossary({ ...UNIT_FACTS, ...UNIT_FUNCTIONS }),
    'In abilities, effects and AI profiles:',
    glossary(BATTLE_FACTS),
    'In stages, beside the id of each stage:',
    glossary(HIT_FACTS),
    'In a `per_channel` stage and a `resist-formula`, also:',
    glossary(CHANNEL_FACTS),
    '## Names in conditions',
    'What a [condition](live-game.md#conditions) can read of a guild. In place of `ID`, write an id with `_` for each `-`.',
    glossary(
      Object.fromEntries(
        Object.entries(facts).map(([name, { of, description }]) => [of ? `${name}.ID` : name, description]),
      ),
    ),
  ];
  return `${blocks.filter((block) => block !== '').join('\n\n')}\n`;
}
