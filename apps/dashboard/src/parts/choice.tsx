import { Autocomplete, type AutocompleteProps } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';

const OPTIONS_SHOWN = 100;

interface Props extends Pick<AutocompleteProps, 'label' | 'required' | 'error' | 'onChange'> {
  name: string;
  /** Names by id. */
  options: ReadonlyMap<string, string>;
  /** The id that it begins with. */
  initial?: string;
}

const folded = (text: string) => text.trim().toLowerCase();

/** Each id's text in the list. A name that could also mean another option is followed by its id. */
function labelsOf(options: Props['options']): Map<string, string> {
  const meanings = new Map<string, number>();
  for (const [id, name] of options) {
    for (const word of new Set([folded(id), folded(name)])) meanings.set(word, (meanings.get(word) ?? 0) + 1);
  }
  return new Map(
    Array.from(options, ([id, name]) => [id, meanings.get(folded(name)) === 1 ? name : `${name} [${id}]`]),
  );
}

/**
 * One of a long list, picked or typed by name or id. The form gets what the text says and is not sent while that names
 * nothing, whereas a searchable `Select` keeps its earlier value behind whatever is typed.
 */
export function Choice({ name, options, initial = '', onChange, ...field }: Props) {
  const labels = labelsOf(options);
  const [typed, setTyped] = useState<string>();
  const text = typed ?? labels.get(initial) ?? '';
  const matches = [...labels].filter((option) => option.some((word) => folded(word) === folded(text)));
  const exact = matches.find((option) => option.includes(text.trim()));
  const [id = ''] = exact ?? (matches.length === 1 ? matches[0]! : []);

  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.setCustomValidity(text && !id ? 'Choose one from the list.' : ''), [text, id]);
  return (
    <>
      <Autocomplete
        {...field}
        ref={input}
        data={[...labels.values()].filter((label) => folded(label).includes(folded(typed ?? '')))}
        value={text}
        onChange={(value) => {
          setTyped(value);
          onChange?.(value);
        }}
        onFocus={({ target }) => target.select()}
        // The list is filtered by what was typed alone, so the initial choice hides no other.
        filter={({ options: shown }) => shown.slice(0, OPTIONS_SHOWN)}
      />
      <input type="hidden" name={name} value={id} />
    </>
  );
}
