import { Button, Tooltip } from '@mantine/core';
import { use, useId, useLayoutEffect } from 'react';
import type { Operation } from '#protocol';
import { useIsAllowed } from '../api.js';
import { forget, attemptKeyOf } from './send-once.js';
import { DialogContext } from './dialog.js';
import type { Change } from './form.js';

export { type Fields, fieldsOf } from './form.js';

const TONES = { plain: { variant: 'default' }, main: {}, danger: { variant: 'light', color: 'red' } };

interface Props<O extends Operation> extends Change<O> {
  /**
   * The button disappears once its change is made, as with a ban. If it is still there, an unanswered attempt was not
   * applied, so its key is not reused.
   */
  isToggle?: boolean;
}

/** A button that asks for what an operation needs, and then runs it. */
export function Action<O extends Operation>({ isToggle, ...change }: Props<O>) {
  const { label, title, operation, tone = 'plain', children } = change;
  const dialogs = use(DialogContext)!;
  // React may give this instance to another button that takes its place.
  const owner = `${useId()} ${label} ${title}`;
  useLayoutEffect(() => dialogs.update(owner, children), [dialogs, owner, children]);
  const may = useIsAllowed(operation);
  function open() {
    const slot = attemptKeyOf(operation, label);
    if (isToggle) forget(slot);
    dialogs.open(owner, slot, change as unknown as Change<Operation>);
  }
  return (
    <Tooltip label={`Needs the role ${operation.role}`} disabled={may}>
      <Button size="xs" {...TONES[tone]} disabled={!may} onClick={open}>
        {label}
      </Button>
    </Tooltip>
  );
}
