import { words } from '../format.js';
import { Action } from '../parts/action.js';
import { type Given, inputOf, type PluginOperation, sendable } from './operation.js';
import { SchemaFields } from './schema-form.js';
import { readFields } from './schema-values.js';

interface Props {
  operation: PluginOperation;
  given: Given;
  /** What it acts on, for a button in a table's row. */
  subject?: string;
  onReply: (reply: unknown) => void;
}

/** The button and the form of any change that a plugin offers to operators. */
export function Change({ operation, given, subject, onReply }: Props) {
  const { name, summary, description, method } = operation;
  const fields = inputOf(operation, given);
  const title = subject ? `${summary}: ${subject}` : summary;
  return (
    <Action
      label={words(name.split('.').at(-1)!)}
      title={title}
      about={description}
      tone={method === 'DELETE' ? 'danger' : 'plain'}
      operation={sendable(operation)}
      input={(form) => ({ ...readFields(fields, form), ...given })}
      done={(reply) => {
        onReply(reply);
        return `Done: ${title}.`;
      }}
    >
      <SchemaFields fields={fields} />
    </Action>
  );
}
