// The one dialog lives above the pages. A button may vanish as its page refreshes, as when another operator has acted
// first or an answer was lost, and what was written and the outcome must not vanish with it.
import { Modal } from '@mantine/core';
import { useDidUpdate, useWindowEvent } from '@mantine/hooks';
import { createContext, type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import type { Operation } from '#protocol';
import { type Change, Form } from './form.js';

interface Dialogs {
  /** `owner` tells one button from another. */
  open(owner: string, slot: string, change: Change<Operation>): void;
  /** Passes on fields that depend on the state of the button's page. */
  update(owner: string, children: ReactNode): void;
}

export const DialogContext = createContext<Dialogs | null>(null);

export function DialogHost({ children }: { children: ReactNode }) {
  const [dialog, setDialog] = useState<{ number: number; owner: string; slot: string; change: Change<Operation> }>();
  const [opened, setOpened] = useState(false);
  const [edited, setEdited] = useState(false);
  const [sending, setSending] = useState(false);
  const dialogs = useMemo<Dialogs>(
    () => ({
      open(owner, slot, change) {
        setDialog((last) => ({ number: (last?.number ?? 0) + 1, owner, slot, change }));
        setEdited(false);
        setOpened(true);
      },
      update: (owner, fields) =>
        setDialog((last) => (last?.owner === owner ? { ...last, change: { ...last.change, children: fields } } : last)),
    }),
    [],
  );

  // Only a button discards what was written. A request cannot be called back, so the dialog stays until it knows the outcome.
  const isKept = opened && (edited || sending);
  const close = () => setOpened(false);
  const [location] = useLocation();
  useDidUpdate(() => {
    if (!isKept) close();
  }, [location]);
  useWindowEvent('beforeunload', (event) => isKept && event.preventDefault());
  return (
    <DialogContext value={dialogs}>
      {children}
      <Modal
        opened={opened}
        onClose={close}
        closeOnClickOutside={!isKept}
        closeOnEscape={!isKept}
        title={<b>{dialog?.change.title ?? dialog?.change.label}</b>}
        closeButtonProps={{ 'aria-label': 'Dismiss', disabled: sending }}
      >
        {dialog && (
          <Form
            key={dialog.number}
            change={dialog.change}
            slot={dialog.slot}
            close={close}
            onEdit={() => setEdited(true)}
            setSending={setSending}
          />
        )}
      </Modal>
    </DialogContext>
  );
}
