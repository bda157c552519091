import { type ReactNode, useState } from 'react';
import type { Input, OperationName } from '../game/index.js';
import { Action } from './action.js';
import { Button } from './button.js';
import { Sheet } from './sheet.js';

interface ConfirmProps<Name extends OperationName> {
  label: string;
  op: Name;
  input: Input<Name>;
  onDone?: () => void;
  /** What will happen. */
  children: ReactNode;
}

/** A button for a change that cannot be undone, which asks first. */
export function Confirm<Name extends OperationName>({ label, op, input, onDone, children }: ConfirmProps<Name>) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const finish = () => {
    close();
    onDone?.();
  };
  const footer = (
    <>
      <Button onClick={close}>Go back</Button>
      <Action tone="danger" op={op} input={input} onDone={finish}>
        {label}
      </Action>
    </>
  );
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Sheet title={`${label}?`} onClose={close} footer={footer}>
          {children}
        </Sheet>
      )}
    </>
  );
}
