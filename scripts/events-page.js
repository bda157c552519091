// The text of docs/events.md, from the definitions of the kernel's and the standard plugins' events.
import { kernelEvents, z } from '#contract';
import { standardPlugins } from '#plugins';

/** @typedef {z.core.JSONSchema.JSONSchema} Schema */

const INTRODUCTION = `# Events

A plugin's [listeners](plugins.md#events-and-pushes) receive these in the guild where they happen, and its
[observer](plugins-reference.md#observers) receives them from every actor. To listen to a standard plugin, name its contract
in \`uses\`. Clients receive [pushes](websocket.md#pushes) instead. \`npm run docs\` generates this page from the definitions.`;

/** @param {Schema} schema @returns {string} */
function typeOf(schema) {
  const { anyOf, enum: values, type, items, properties, additionalProperties } = schema;
  if (anyOf) return anyOf.map(typeOf).join(' or ');
  if (values) return values.map((value) => `\`${value}\``).join(', ');
  if (type === 'array') return `list of ${typeOf(/** @type {Schema} */ (items))}`;
  if (properties) return `\`{${Object.keys(properties).join(', ')}}\``;
  if (additionalProperties) return `map of ${typeOf(/** @type {Schema} */ (additionalProperties))}`;
  return [type ?? 'anything'].flat().join(' or ');
}

/** @param {[string, z.ZodType]} event */
function row([name, event]) {
  const { shape } = /** @type {z.ZodObject} */ (event);
  if (!event.description) throw new Error(`The event "${name}" has no description.`);
  const fields = Object.entries(shape).map(([field, schema]) => {
    const type = typeOf(z.toJSONSchema(schema, { metadata: z.registry() }));
    return `\`${field}\` (${type})${schema.description ? `: ${schema.description}` : ''}`;
  });
  return `| \`${name}\` | ${event.description} | ${fields.join('<br>')} |`;
}

/** @param {string} title @param {Readonly<Record<string, z.ZodType>>} events */
function section(title, events) {
  const rows = Object.entries(events).map(row);
  return rows.length > 0 ? [`## ${title}`, ['| Event | When | Data |', '| - | - | - |', ...rows].join('\n')] : [];
}

export const eventsPage = () =>
  [
    INTRODUCTION,
    ...section('The kernel', kernelEvents),
    ...standardPlugins.flatMap(({ name, contract }) => section(`The ${name} plugin`, contract.events)),
  ].join('\n\n');
