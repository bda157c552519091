import type { ComponentProps } from 'react';
import { Icon, type IconName } from './icon.js';

export interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'gold' | 'green' | 'plain' | 'danger' | 'ghost';
  size?: 'small' | 'large';
  icon?: IconName;
  /** Its change waits for the server. */
  isBusy?: boolean;
}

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
