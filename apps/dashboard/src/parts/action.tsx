import { Alert, Button, Group, Modal, Stack, Text, TextInput, Tooltip } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { z } from 'zod';
import type { Operation, OutputOf } from '#protocol';
import { cache, useMay } from '../api.js';
import { askOnce, isUnanswered } from './ask-once.js';
import { Failure } from './layout.js';

export type Fields = Partial<Record<string, string>>;

export const fieldsOf = (form: HTMLFormElement) => Object.fromEntries(new FormData(form)) as Fields;

const TONES = { plain: { variant: 'default' }, main: {}, danger: { variant: 'light', color: 'red' } };

interface Props<O extends Operation> {
  label: string;
  /** The dialog's, if the label alone would not say what it does. */
  title?: string;
  operation: O;
  /**
   * Makes the input from the form's fields. The reason is asked for and added by itself. This and `about` stay as they
   * were when the dialog opened, so that a page which refreshes behind it cannot change what the operator confirms.
   */
  input: (fields: Fields) => Omit<z.input<O['input']>, 'reason'> | Promise<Omit<z.input<O['input']>, 'reason'>>;
  /** The message of success, which names what was sent, or what to do then. It may throw to keep the form open. */
  done:
    | string
    | ((output: OutputOf<O>, fields: Fields, sent: z.input<O['input']>) => string | void | Promise<string | void>);
  about?: ReactNode;
  tone?: keyof typeof TONES;
  children?: ReactNode;
}

interface Dialog {
  close: () => void;
  setSending: (sending: boolean) => void;
}

function Form<O extends Operation>({
  label,
  operation,
  done,
  tone,
  children,
  close,
  setSending,
  ...props
}: Props<O> & Dialog) {
  const [{ input, about }] = useState(props);
  const { mutate, error, isPending } = useMutation({
    async mutationFn(fields: Fields) {
      const sent = { reason: fields.reason, ...(await input(fields)) } as z.input<O['input']>;
      const output = await askOnce(operation, sent);
      const message = typeof done === 'string' ? done : await done(output, fields, sent);
      if (message) notifications.show({ message, color: 'teal' });
      close();
    },
    onMutate: () => setSending(true),
    onSettled() {
      setSending(false);
      void cache.invalidateQueries();
    },
  });
  const reason = operation.input.shape.reason as z.ZodType | undefined;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate(fieldsOf(event.currentTarget));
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
        {!isPending && isUnanswered(operation) && (
          <Alert color="yellow" p="xs">
            An earlier attempt got no answer, and may have been applied. Sending it again is safe: it is applied once at
            most.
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

/** A button that asks for what an operation needs, and then runs it. */
export function Action<O extends Operation>(props: Props<O>) {
  const { label, title = label, operation, tone = 'plain' } = props;
  const [opened, setOpened] = useState(false);
  const [openings, setOpenings] = useState(0);
  const [sending, setSending] = useState(false);
  const may = useMay(operation);
  const close = () => setOpened(false);
  const open = () => {
    setOpenings(openings + 1);
    setOpened(true);
  };
  return (
    <>
      <Tooltip label={`Needs the role ${operation.role}`} disabled={may}>
        <Button size="xs" {...TONES[tone]} disabled={!may} onClick={open}>
          {label}
        </Button>
      </Tooltip>
      {/* A request that is on its way cannot be called back, so the dialog stays until it knows the outcome. */}
      <Modal
        opened={opened}
        onClose={() => sending || close()}
        title={<b>{title}</b>}
        closeButtonProps={{ 'aria-label': 'Dismiss', disabled: sending }}
      >
        <Form key={openings} {...props} close={close} setSending={setSending} />
      </Modal>
    </>
  );
}
