import { Alert, Button, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import type { z } from 'zod';
import type { Operation, OutputOf } from '#protocol';
import { refreshEverywhere } from '../api.js';
import { describeError } from '../errors.js';
import { time } from '../format.js';
import { sendOnce, forget, unanswered } from './send-once.js';
import { Failure } from './layout.js';

export type Fields = Partial<Record<string, string>>;

export const fieldsOf = (form: HTMLFormElement) => Object.fromEntries(new FormData(form)) as Fields;

/**
 * A change that an operator confirms in a dialog. All but `children` stay as they were when the dialog opened, so that
 * a page which refreshes behind it cannot change what is confirmed.
 */
export interface Change<O extends Operation> {
  label: string;
  /** The dialog's title, for when the label alone would not say what it does, and to whom. */
  title?: string;
  operation: O;
  /** Makes the input from the form's fields. The reason is asked for and added by itself. */
  input: (fields: Fields) => Omit<z.input<O['input']>, 'reason'> | Promise<Omit<z.input<O['input']>, 'reason'>>;
  /** The message of success, which names what was sent, or what to do then. It may throw to keep the form open. */
  done:
    | string
    | ((output: OutputOf<O>, fields: Fields, sent: z.input<O['input']>) => string | void | Promise<string | void>);
  about?: ReactNode;
  tone?: 'plain' | 'main' | 'danger';
  children?: ReactNode;
}

interface Props {
  change: Change<Operation>;
  slot: string;
  close: () => void;
  onEdit: () => void;
  setSending: (sending: boolean) => void;
}

/** What the form calls a field of the input. */
function labelIn(form: HTMLFormElement | null, field: string): string | undefined {
  const input = form?.querySelector<HTMLInputElement>(`[name="${field}"], [name="field.${field}"]`);
  return input?.labels?.[0]?.textContent.replace(/\s*\*$/, '');
}

export function Form({ change, slot, close, onEdit, setSending }: Props) {
  const { label, operation, input, done, about, tone, children } = change;
  const form = useRef<HTMLFormElement>(null);
  const isNew = useRef<HTMLInputElement>(null);
  const { mutate, error, isPending, isSuccess } = useMutation({
    async mutationFn(fields: Fields) {
      const [output, sent] = await sendOnce(slot, operation, fields, {
        reason: fields.reason,
        ...(await input(fields)),
      });
      const message = typeof done === 'string' ? done : await done(output, fields, sent);
      if (message) notifications.show({ message, color: 'teal' });
      close();
    },
    onMutate: () => setSending(true),
    onSettled() {
      setSending(false);
      refreshEverywhere();
    },
  });
  const reason = operation.input.shape.reason as z.ZodType | undefined;
  const earlier = !isPending && unanswered(slot);
  return (
    <form
      ref={form}
      onChange={onEdit}
      onSubmit={(event) => {
        event.preventDefault();
        // The form stays on the page while its dialog fades out, where a second click or Enter would send it again.
        if (isPending || isSuccess) return;
        if (isNew.current?.checked) forget(slot);
        mutate(fieldsOf(event.currentTarget));
      }}
    >
      <Stack gap="sm">
        {about && <Text size="sm">{about}</Text>}
        {children}
        {reason && (
          <TextInput
            name="reason"
            label="Reason"
            description={reason.description}
            required={reason.type === 'string'}
            autoComplete="off"
            data-autofocus
          />
        )}
        {error && <Failure error={new Error(describeError(error, (field) => labelIn(form.current, field)))} />}
        {earlier && (
          <Alert color="yellow" p="xs">
            The attempt of {time(earlier.at)} got no answer, and may have been applied. Sending it again is safe: it is
            applied once at most.
            <Checkbox ref={isNew} mt="xs" size="xs" label="This is not a repeat: apply it as well" />
          </Alert>
        )}
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={close} disabled={isPending}>
            {/^(cancel|close)\b/i.test(label) ? 'Go back' : 'Close'}
          </Button>
          <Button type="submit" color={tone === 'danger' ? 'red' : undefined} loading={isPending}>
            {label}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
