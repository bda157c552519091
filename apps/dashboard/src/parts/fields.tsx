import { TextInput, type TextInputProps } from '@mantine/core';
import { type ChangeEvent, useEffect, useRef, useState } from 'react';
import { number } from '../format.js';

/** Gives the props of a field that keeps its form from being sent while `faultOf` its text is not empty. */
function useChecked({ defaultValue = '', onChange }: TextInputProps, faultOf: (text: string) => string) {
  const ref = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(String(defaultValue));
  const fault = text && faultOf(text);
  useEffect(() => ref.current?.setCustomValidity(fault), [fault]);
  const follow = (event: ChangeEvent<HTMLInputElement>) => {
    setText(event.target.value);
    onChange?.(event);
  };
  return { ref, error: fault, onChange: follow };
}

/** It keeps what was typed, and refuses it if need be. Number fields drop keys and clamp, which turns 5.50 into 550. */
export function WholeNumber({
  min = 1,
  max = Number.MAX_SAFE_INTEGER,
  ...field
}: TextInputProps & { min?: number; max?: number }) {
  const checked = useChecked(field, (text) => {
    if (!/^\s*-?\d+\s*$/.test(text)) return 'Give a whole number, in digits alone.';
    if (Number(text) < min) return `Give ${number(min)} or more.`;
    return Number(text) > max ? `Give ${number(max)} at most.` : '';
  });
  return <TextInput inputMode="numeric" autoComplete="off" {...field} {...checked} />;
}

/** A date and time in the operator's zone, which `isoTimeOf` reads. Only the server says whether it is past. */
export const LocalTime = ({ description, ...field }: TextInputProps & { description?: string }) => (
  <TextInput
    {...field}
    type="datetime-local"
    max="9999-12-30T23:59"
    description={`In your time zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone}. ${description ?? ''}`}
  />
);
