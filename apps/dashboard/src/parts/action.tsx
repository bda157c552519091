import { Button, Group, Modal, Stack, Text, TextInput, Tooltip } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { v4 as randomId } from 'uuid';
import type { z } from 'zod';
import { isProblem } from '#client';
import type { Operation, OutputOf } from '#protocol';
import { ask, cache, useMay } from '../api.js';
import { Failure } from './layout.js';

export type Fields = Partial<Record<string, string>>;

export const fieldsOf = (form: HTMLFormElement) => Object.fromEntries(new FormData(form)) as Fields;

const TONES = { plain: { variant: 'default' }, main: {}, danger: { variant: 'light', color: 'red' } };

interface Props<O extends Operation> {
  label: string;
  operation: O;
  /** Makes the input from the form's fields. The reason is asked for and added by itself. */
  input: (fields: Fields) => Omit<z.input<O['input']>, 'reason'> | Promise<Omit<z.input<O['input']>, 'reason'>>;
  /** The message of success, or what to do then. It may throw to keep the form open. */
  done: string | ((output: OutputOf<O>, fields: Fields) => string | void | Promise<string | void>);
  about?: ReactNode;
  tone?: keyof typeof TONES;
  children?: ReactNode;
}

function Form<O extends Operation>({
  label,
  operation,
  input,
  done,
  about,
  tone,
  children,
  close,
}: Props<O> & { close: () => void }) {
  const key = useRef(randomId());
  const { mutate, error, isPending } = useMutation({
    async mutationFn(fields: Fields) {
      const output = await ask(
        operation,
        { ...(await input(fields)), reason: fields.reason } as z.input<O['input']>,
        key.current,
      );
      const message = typeof done === 'string' ? done : await done(output, fields);
      if (message) notifications.show({ message, color: 'teal' });
      close();
      void cache.invalidateQueries();
    },
    // Only a request that may have been applied is repeated under its key.
    onError: (error) => isProblem(error, 'outcome_unknown') || (key.current = randomId()),
  });
  const reason = operation.input.shape.reason as z.ZodType | undefined;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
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
            maxLength={500}
            required={reason.type === 'string'}
            data-autofocus
          />
        )}
        {error && <Failure error={error} />}
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={close}>
            Close
          </Button>
          <Button type="submit" color={tone === 'danger' ? 'red' : undefined} loading={isPending}>
            {label}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

/** A button that asks for what an operation needs, and then runs it. */
export function Action<O extends Operation>(props: Props<O>) {
  const { label, operation, tone = 'plain' } = props;
  const [opened, setOpened] = useState(false);
  const may = useMay(operation);
  const close = () => setOpened(false);
  return (
    <>
      <Tooltip label={`Needs the role ${operation.role}`} disabled={may}>
        <Button size="xs" {...TONES[tone]} disabled={!may} onClick={() => setOpened(true)}>
          {label}
        </Button>
      </Tooltip>
      <Modal opened={opened} onClose={close} title={<b>{label}</b>} closeButtonProps={{ 'aria-label': 'Dismiss' }}>
        <Form {...props} close={close} />
      </Modal>
    </>
  );
}
