import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Button, isFirstClick } from './button.js';

interface SheetProps {
  title: string;
  onClose: () => void;
  /** Buttons that stay in sight while the rest scrolls. */
  footer?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A dialog that rises from the bottom of a phone, and stands in the middle of a laptop. It is open while it is rendered. */
export function Sheet({ title, onClose, footer, className = '', children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    dialog.current?.showModal();
    // The browser would focus the close button, which then looks chosen.
    dialog.current?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      tabIndex={-1}
      className={`sheet ${className}`}
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && isFirstClick(event) && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button tone="ghost" icon="close" aria-label="Close" onClick={onClose} />
      </header>
      <div className="sheet-body stack">{children}</div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}
