import type { ComponentProps } from 'react';
import { Icon, type IconName } from './icon.js';

export interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'gold' | 'green' | 'plain' | 'danger' | 'ghost';
  size?: 'small' | 'large';
  icon?: IconName;
  /** Its change waits for the server. */
  isBusy?: boolean;
}

/** The second click of a double click must not pay again, or act on a sheet that the first has just opened. */
export const isFirstClick = ({ detail }: { detail: number }): boolean => detail < 2;

export const Button = ({ tone = 'plain', size, icon, isBusy, disabled, className, children, ...rest }: ButtonProps) => (
  <button
    type="button"
    className={['button', tone, size, className].filter(Boolean).join(' ')}
    disabled={disabled || isBusy}
    aria-busy={isBusy}
    {...rest}
  >
    {icon && <Icon name={icon} />}
    {children}
  </button>
);
