// A form for any operation, from the JSON Schema of its input. The server checks the values, and names what is wrong.
import {
  Button,
  Checkbox,
  CloseButton,
  Fieldset,
  Group,
  NativeSelect,
  Stack,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { words } from '../format.js';
import { LocalTime, WholeNumber } from '../parts/fields.js';
import { keyBox, nullBox, pathTo, ROOT } from './schema-values.js';
import { controlOf, type Field, fieldsOf, optionsOf, variantsOf } from './schema.js';

/** Text that may be longer than this gets several lines. */
const LONGEST_LINE = 500;

interface Props extends Field {
  path: string;
  label: string;
}

const show = (value: unknown) =>
  typeof value === 'boolean' ? (value ? 'Yes' : 'No') : typeof value === 'string' ? value : JSON.stringify(value);

const Box = ({ label, schema, children }: Props & { children: ReactNode }) => (
  <Fieldset legend={label} p="xs" miw={0}>
    <Stack gap="xs">
      {schema.description && (
        <Text size="xs" c="dimmed">
          {schema.description}
        </Text>
      )}
      {children}
    </Stack>
  </Fieldset>
);

/** An optional object shows its fields only once it is asked for, since they may be required within it. */
function ObjectInput(props: Props) {
  const { schema, required, path, label } = props;
  const isFixed = required && !schema.isNullable;
  const [isGiven, setGiven] = useState(isFixed);
  return (
    <Box {...props}>
      <input type="hidden" name={path} value={isGiven ? 'given' : ''} />
      {!isFixed && (
        <Checkbox
          label={`Give ${label.toLowerCase()}`}
          checked={isGiven}
          onChange={({ target }) => setGiven(target.checked)}
        />
      )}
      {isGiven && <SchemaFields fields={fieldsOf(schema)} path={path} />}
    </Box>
  );
}

function VariantInput(props: Props) {
  const { schema, required, path } = props;
  const { tag, forms } = variantsOf(schema)!;
  const [chosen, setChosen] = useState('');
  const form = forms.get(chosen);
  return (
    <Box {...props}>
      <NativeSelect
        name={path}
        label={words(tag)}
        required={required && !schema.isNullable}
        data={['', ...forms.keys()].map((value) => ({ value, label: value && show(JSON.parse(value)) }))}
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
      />
      {form && <SchemaFields key={chosen} fields={fieldsOf(form).filter(({ name }) => name !== tag)} path={path} />}
    </Box>
  );
}

/** A list, or a map, whose rows also have a key. The hidden field lists the rows that are there. */
function RowsInput(props: Props) {
  const { name, schema, required, path, label } = props;
  const isMap = controlOf(schema) === 'map';
  const least = required && !schema.isNullable ? (schema.minItems ?? 0) : 0;
  const [rows, setRows] = useState(() => Array.from({ length: least }, (_, place) => place));
  const item = { name, schema: schema.inner(isMap ? schema.additionalProperties : schema.items), required: true };
  const keys = optionsOf(schema.inner(schema.propertyNames))?.map(String);
  return (
    <Box {...props}>
      <input type="hidden" name={path} value={rows.join()} />
      {rows.map((row, place) => {
        const [rowPath, rowLabel] = [pathTo(path, `${row}`), `${label} ${place + 1}`];
        const key = { name: keyBox(rowPath), label: 'Key', required: true, flex: 1 };
        return (
          <Group key={row} gap="xs" align="end" wrap="nowrap">
            {isMap &&
              (keys ? <NativeSelect {...key} data={['', ...keys]} /> : <TextInput {...key} autoComplete="off" />)}
            <Stack flex={1} gap="xs" miw={0}>
              <Control {...item} path={rowPath} label={isMap ? 'Value' : rowLabel} />
            </Stack>
            <CloseButton
              mb={4}
              aria-label={`Remove ${rowLabel}`}
              onClick={() => setRows(rows.filter((other) => other !== row))}
            />
          </Group>
        );
      })}
      <Button
        variant="default"
        size="compact-sm"
        mr="auto"
        disabled={rows.length >= (schema.maxItems ?? Infinity)}
        onClick={() => setRows([...rows, (rows.at(-1) ?? -1) + 1])}
      >
        Add to {label.toLowerCase()}
      </Button>
    </Box>
  );
}

function Control(props: Props) {
  const { schema, path, label } = props;
  const { description, minimum, maximum, exclusiveMinimum, minLength, maxLength = 0, pattern } = schema;
  const control = controlOf(schema);
  const mayBeEmpty = schema.isNullable || (control === 'text' && !minLength && !pattern);
  const common = { name: path, label, description, required: props.required && !mayBeEmpty };
  const placeholder =
    schema.default === undefined || schema.default === '' ? undefined : `By default ${show(schema.default)}`;
  const typed = { ...common, placeholder, autoComplete: 'off' };
  switch (control) {
    case 'choice': {
      const options = optionsOf(schema)!.map((option) => ({ value: JSON.stringify(option), label: show(option) }));
      return <NativeSelect {...common} data={[{ value: '', label: placeholder ?? '' }, ...options]} />;
    }
    case 'integer':
      return (
        <WholeNumber
          {...typed}
          min={typeof exclusiveMinimum === 'number' ? exclusiveMinimum + 1 : (minimum ?? -Infinity)}
          max={maximum}
        />
      );
    case 'number':
      return <TextInput {...typed} type="number" step="any" min={minimum} max={maximum} />;
    case 'time':
      return <LocalTime {...common} />;
    case 'text':
      if (schema.format === 'date') return <TextInput {...common} type="date" />;
      // No `maxLength` here, since a browser would cut pasted text short without a word.
      return maxLength > LONGEST_LINE ? <Textarea {...typed} rows={4} /> : <TextInput {...typed} />;
    case 'object':
      return <ObjectInput {...props} />;
    case 'variant':
      return <VariantInput {...props} />;
    case 'json':
      return <Textarea {...typed} label={`${label}, as JSON`} rows={3} spellCheck={false} />;
    default:
      return <RowsInput {...props} />;
  }
}

function FieldInput(props: Props) {
  const { schema, required, path, label } = props;
  const [isNull, setNull] = useState(false);
  if (required || !schema.isNullable) return <Control {...props} />;
  return (
    <Stack gap={4}>
      {!isNull && <Control {...props} />}
      <Checkbox
        name={nullBox(path)}
        size="xs"
        label={`Clear ${label.toLowerCase()}`}
        checked={isNull}
        onChange={({ target }) => setNull(target.checked)}
      />
    </Stack>
  );
}

export const SchemaFields = ({ fields, path = ROOT }: { fields: readonly Field[]; path?: string }) =>
  fields.map((field) => (
    <FieldInput
      key={field.name}
      {...field}
      path={pathTo(path, field.name)}
      label={field.schema.title ?? words(field.name)}
    />
  ));
